import json
from decimal import Decimal

import pytest
from click.testing import CliRunner
from support.calc import WORTHUNE

from pennybench.base.errors import InputError
from pennybench.cli.main import main
from pennybench.tracks.calc.verification import verify


@pytest.fixture
def run_verify(tmp_path):
    def run(claims, *flags, inputs=WORTHUNE, name="claims.json", encoding="utf-8"):
        (tmp_path / "inputs.json").write_text(json.dumps(inputs), encoding=encoding)
        (tmp_path / name).write_text(claims, encoding=encoding)
        files = [f"--inputs={tmp_path / 'inputs.json'}", f"--claims={tmp_path / name}"]
        return CliRunner().invoke(main, ["verify", "relocation", *files, *flags])

    return run


def test_each_claim_gets_a_verdict():
    claims = {"breakEvenMonth": 16, "stayWealth": Decimal(695000), "moveWealth": 8e5, "movingWins": 1, "x": 1}
    result = verify("relocation", WORTHUNE, claims)
    assert [claim.verdict for claim in result.claims] == ["exact", "close", "wrong", "wrong", "unknown"]
    assert result.claims[1].difference == pytest.approx(100.3666353513)
    assert "true or false" in result.claims[3].note
    assert not result.practical


def test_an_unknown_specification_lists_the_known_ones():
    with pytest.raises(InputError, match="emergency-fund, relocation, side-business"):
        verify("pension", {}, {})


@pytest.mark.parametrize(
    ("claims", "flags", "code"),
    [
        ('{"stayWealth": 694899.6333646487}', ["--strict"], 0),
        ('{"stayWealth": 695000}', [], 0),
        ('{"stayWealth": 695000}', ["--strict"], 1),
        ('{"stayWealth": 1}', [], 1),
        ('{"staywealth": 695000}', [], 1),
        ('```json\n{"stayWealth": 695000}\n```', [], 0),
        ("", [], 2),
        ("{}", [], 2),
        ("[1]", [], 2),
        ('{"stayWealth": 695,000}', [], 2),
        ('{"stayWealth": 1, "stayWealth": 695000}', [], 2),
    ],
)
def test_exit_codes(run_verify, claims, flags, code):
    result = run_verify(claims, *flags)
    assert result.exit_code == code
    assert ("claims.json" in result.stderr) == (code == 2)


def test_a_reply_saved_by_windows_is_read(run_verify):
    result = run_verify('Here:\r\n{"breakEvenMonth": 16}', "--json", name="reply.txt", encoding="utf-16")
    assert [(claim["key"], claim["verdict"]) for claim in json.loads(result.stdout)["claims"]] == [
        ("breakEvenMonth", "exact")
    ]


def test_claims_stay_text_in_the_terminal(run_verify):
    result = run_verify(json.dumps({"\x1b]0;a\x07": 1, "stayWealth": "\r\x9b2J"}))
    assert result.exit_code == 1
    assert all(line.isprintable() for line in result.stdout_bytes.decode().split("\n"))


def test_an_input_out_of_range_names_the_file_and_the_range(run_verify):
    result = run_verify('{"breakEvenMonth": 16}', inputs=WORTHUNE | {"years": 99})
    assert result.exit_code == 2
    assert "inputs.json: years is 99. Give a plain number from 1 to 40 whole years." in result.stderr
