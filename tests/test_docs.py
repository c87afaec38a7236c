"""The docs against the real command line and the published runs."""

import re
import shlex
from pathlib import Path

import click
import pytest

import pennybench
from pennybench.cli.main import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("artifacts/*.md")]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_docs_list_every_command_and_public_name():
    text = (ROOT / "docs/commands.md").read_text("utf-8")
    for section in COMMANDS.values():
        for name, (_, summary) in section.items():
            assert f"| `{name}` | {summary} |" in text
    for name in pennybench.__all__:
        assert f"`{getattr(pennybench, name).__name__}" in (ROOT / "docs/python.md").read_text("utf-8")


@every_page
def test_every_command_shown_exists_with_its_flags(page):
    text = page.read_text("utf-8").replace("\\\n", " ")
    for line in re.findall(r"(?:^[ -]*(?:run: )?|`|\| )pennybench ([a-z][^`\n#]*)", text, re.MULTILINE):
        words, command = shlex.split(line), main
        while isinstance(command, click.Group) and words:
            command = command.get_command(click.Context(command), words.pop(0))
        assert command, line
        known = {flag for parameter in command.params for flag in parameter.opts} | {"--help"}
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= known, line


@every_page
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
