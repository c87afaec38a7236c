"""A report as plain text or Markdown. Whatever an answer holds stays text in both."""

import re
import shutil
import textwrap
from collections.abc import Iterable

from pennybench.document.parts import Block, Cell, Heading, Table

# Escape codes, marks that reorder a line, and what XML and UTF-8 cannot hold.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-](?!\d)")
_MENTION = re.compile(r"(?<!\w)@(?=\w)")
_NARROWEST_COLUMN = 28


def printable(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown_block, blocks)) + "\n"


def to_terminal(blocks: Iterable[Block]) -> str:
    width = shutil.get_terminal_size((140, 24)).columns
    return "\n\n".join(_terminal_block(block, width) for block in blocks)


def _line(text: str) -> str:
    return " ".join(printable(text).split())


def _cell_text(cell: Cell, table: Table) -> str:
    small_print = [] if table.terse or not cell.detail else [cell.detail]
    small_print += cell.tags
    return _line(f"{cell.text} ({'; '.join(small_print)})" if small_print else cell.text)


def _escaped(text: str) -> str:
    # In a pull request, a quoted @name would notify that person.
    return _MENTION.sub("@\u2060", _MARKDOWN.sub(r"\\\g<0>", _line(text)))


def _markdown_block(block: Block) -> str:
    if isinstance(block, str):
        return _escaped(block)
    if isinstance(block, Heading):
        return f"### {_escaped(block.text)}"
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
    return "\n".join(filter(None, (_line(block.title), *_grid(block, width), wrapped(block.note, width))))


def _grid(table: Table, width: int) -> list[str]:
    """Aligned columns. Words are folded to fit the window, and no figure is ever cut."""
    header = [_line(name) for name in table.header]
    body = [[_cell_text(cell, table) for cell in row] for row in table.cells]
    widths = [max(map(len, column)) for column in zip(header, *body, strict=True)]
    longest_words = [
        max(map(len, " ".join(column).split()), default=0) for column in zip(header, *body, strict=True)
    ]
    for column in sorted(range(len(header)), key=lambda column: (column in table.words, -widths[column])):
        figures = max((len(row[column]) for row in body), default=0)
        floor = max(longest_words[column], _NARROWEST_COLUMN if column in table.words else figures)
        excess = max(0, sum(widths) + 2 * (len(widths) - 1) - width)
        widths[column] = min(widths[column], max(floor, widths[column] - excess))
    rule = ["-" * size for size in widths]
    return [line for row in (header, rule, *body) for line in _row_lines(row, widths, table)]


def _row_lines(row: list[str], widths: list[int], table: Table) -> list[str]:
    folded = [wrapped(text, max(size, 1)).split("\n") for text, size in zip(row, widths, strict=True)]
    return [
        "  ".join(
            (str.ljust if column in table.words else str.rjust)("".join(lines[at : at + 1]), widths[column])
            for column, lines in enumerate(folded)
        ).rstrip()
        for at in range(max(map(len, folded)))
    ]
