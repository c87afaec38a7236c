import os
from pathlib import Path

import pytest

from pennybench.base.errors import InputError
from pennybench.base.files import decode, read_json, write_atomic, write_output

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and /dev/stdout")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "text",
    [
        "Don’t sell.",
        "I’m sure.",
        "Save $200–$300 a month.",
        "Pay it — today.",
        "She said “Stop.”",
        "• Rent\n• Food",
        "Café Luna",
        "Wait…",
        "“José’s” peña cost ¥500 — or £3.",
    ],
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("text", ["PEÑA NIETO", "É caro", "CAFÉ ÓPTICA", "Ñandú", "¥ 500", "LIMÓN"])
def test_windows_capitals_are_not_taken_for_a_macs_quotes(text):
    assert decode(text.encode("cp1252"), "a.txt") == text


@pytest.mark.parametrize("data", [b"Fine.\nA stray\0 byte.", "Fine.\n“Cut off”".encode()[:-1]])
def test_damaged_text_is_refused_with_its_line(data):
    with pytest.raises(InputError, match=r"a\.txt, line 2"):
        decode(data, "a.txt")


@pytest.mark.parametrize(
    ("text", "words"),
    [("9" * 5000, "thousands of digits"), ("[" * 100_000, "too deeply"), ('{"a": 1, "a": 2}', "given twice")],
    ids=["digits", "depth", "twice"],
)
def test_json_that_cannot_be_read_names_the_file(tmp_path, text, words):
    (path := tmp_path / "a.json").write_text(text)
    with pytest.raises(InputError, match=rf"a\.json.*{words}"):
        read_json(path)


def test_a_failed_write_names_the_file_and_leaves_no_draft(tmp_path):
    (path := tmp_path / "taken").mkdir()
    with pytest.raises(OSError) as caught:
        write_atomic(path, "text")
    assert (caught.value.filename, list(tmp_path.iterdir())) == (str(path), [path])


@needs_posix
def test_only_a_link_that_the_user_names_is_followed(tmp_path):
    link, target = tmp_path / "link", tmp_path / "target"
    link.symlink_to(target)
    write_output(link, "asked for")
    assert (link.is_symlink(), target.read_text()) == (True, "asked for")
    write_atomic(link, "a run's own file")
    assert (link.read_text(), target.read_text()) == ("a run's own file", "asked for")


@needs_posix
def test_output_may_go_to_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_output(pipe, "text")
        assert (reader.read(), pipe.is_fifo()) == (b"text", True)


@needs_posix
def test_output_to_standard_output_keeps_its_place_among_the_rest(tmp_path, capfd):
    (link := tmp_path / "stdout").symlink_to(Path("/dev/stdout"))
    print("before")
    write_output(link, "text\n")
    print("after")
    assert capfd.readouterr().out == "before\ntext\nafter\n"
