"""Renders a report as plain text or Markdown, escaping any markup or control codes in answers."""

import re
import shutil
import textwrap
from collections.abc import Iterable

import rich.table
from rich.box import Box
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from pennybench.base.terminal import CONTROLS
from pennybench.document.parts import Block, Bullets, Cell, Heading, Table
from pennybench.text.wording import some_of

_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-](?!\d)")
_MENTION = re.compile(r"(?<!\w)@(?=\w)")
_LINK = re.compile(r"\[([^\[\]]{1,500})\]\([^()\s]{0,2000}\)")
_MARKUP = re.compile(r"\*\*+|`+|(?<![\w*])\*(?=\w)|(?<=[\w.])\*(?![\w*])|^#+ |\\(?=[$_*])", re.MULTILINE)
_NARROWEST_COLUMN = 28
_RULED_HEADER = Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def printable(text: str) -> str:
    return CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def without_markdown(quote: str) -> str:
    """A passage as its reader saw it. It may begin or end inside emphasis, so it cannot be parsed."""
    cells = _MARKUP.sub("", _LINK.sub(r"\1", quote)).split("|")
    return " · ".join(filter(None, (cell.strip() for cell in cells if cell.strip(" :-\n"))))


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown_block, blocks)) + "\n"


def to_terminal(blocks: Iterable[Block], width: int | None = None) -> str:
    width = width or shutil.get_terminal_size((140, 24)).columns
    return "\n\n".join(_terminal_block(block, width) for block in blocks)


def _line(text: str) -> str:
    return " ".join(printable(text).split())


def _cell_text(cell: Cell, table: Table) -> str:
    small_print = [] if table.terse or not cell.detail else [cell.detail]
    small_print += cell.tags
    text = cell.text or some_of(cell.tasks, 2)
    return _line(f"{text} ({'; '.join(small_print)})" if small_print else text)


def _escaped(text: str) -> str:
    # In a pull request, a quoted @name would notify that person.
    return _MENTION.sub("@\u2060", _MARKDOWN.sub(r"\\\g<0>", _line(text)))


def _markdown_block(block: Block) -> str:
    if isinstance(block, str):
        return _escaped(block)
    if isinstance(block, Heading):
        return f"### {_escaped(block.text)}"
    if isinstance(block, Bullets):
        return "\n".join(
            [f"**{_escaped(block.title)}**\n", *(f"- {_escaped(point)}" for point in block.points)]
        )
    rule = ["---" if column in block.words else "--:" for column in range(len(block.header))]
    body = [[_escaped(_cell_text(cell, block)) for cell in row] for row in block.cells]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in (map(_escaped, block.header), rule, *body))
    title = block.title and f"**{_escaped(block.title)}**"
    return "\n\n".join(filter(None, (title, grid, _escaped(block.note))))


def wrapped(text: str, width: int, indent: str = "") -> str:
    return textwrap.fill(
        _line(text),
        width,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _terminal_block(block: Block, width: int) -> str:
    if isinstance(block, str):
        return _line(block)  # left whole, so that a command or a path in it can be copied
    if isinstance(block, Heading):
        return f"{_line(block.text)}\n{'=' * min(width, len(_line(block.text)))}"
    if isinstance(block, Bullets):
        return "\n".join(
            [_line(block.title), *(f"  - {wrapped(point, width, '    ').lstrip()}" for point in block.points)]
        )
    return "\n".join(filter(None, (_line(block.title), *_grid(block, width), wrapped(block.note, width))))


def _grid(table: Table, width: int) -> list[str]:
    """Text columns wrap to fit the window. No word or figure is ever cut, even if a line then overflows."""
    body = [[_cell_text(cell, table) for cell in row] for row in table.cells]
    grid = rich.table.Table(box=_RULED_HEADER, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
    for column, (title, *cells) in enumerate(zip(map(_line, table.header), *body, strict=True)):
        holds_words, widest = column in table.words, max(map(cell_len, cells), default=0)
        unbroken = [*title.split(), *(" ".join(cells).split() if holds_words else cells)]
        least = max([*map(cell_len, unbroken), min(widest, _NARROWEST_COLUMN)])
        grid.add_column(Text(title), justify="left" if holds_words else "right", min_width=least)
    for row in body:
        grid.add_row(*map(Text, row))
    console = Console(width=width, height=24, color_system=None, legacy_windows=False)
    with console.capture() as printed:
        console.print(grid, crop=False)
    return [line.rstrip() for line in printed.get().splitlines()]
