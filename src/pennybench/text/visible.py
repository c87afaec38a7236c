"""Text without its HTML and invisible characters. Lists, headings and tables become their Markdown."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from html.entities import html5

_TOKEN = re.compile(
    r"""(?=[<>&-]|[^ -~])(?:  # rules out most places at once
        <(?P<closes>/?)(?P<tag>[A-Za-z][\w:-]{0,40}+)
        (?P<attributes>(?:\s++(?:[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++)|hidden|open|nowrap))*+)
        \s*+(?P<empty>/?)>
      | (?P<nothing><!--\s*+-->)
      | (?P<aside><!--|<(?=[A-Za-z][^<>\n]{0,300}+(?<![\s-])>(?![ =]?[$\d])))|(?P<aside_end>(?:--)?>)
      | (?P<entity>&(?:\#[0-9]{1,7};?|\#[xX][0-9a-fA-F]{1,6};?|[A-Za-z][A-Za-z0-9]{1,31};))
      | (?P<newline>\r?\n)
      | [^ -~\t\r]
    )""",
    re.VERBOSE,
)
_INLINE = re.compile(r"a|abbr|big|code|del|em|font|i|img|ins|mark|s|small|span|su[bp]|u|wbr")
_BLOCKS = r"p|div|br|hr|h[1-6]|[oud]l|li|d[td]|table|caption|t[rdh]|thead|tbody|tfoot|blockquote|section"
_BLOCK = re.compile(rf"{_BLOCKS}|article|header|footer|details|summary|pre|head|body|html")
_BLOCK_END = re.compile(rf"</?(?:{_BLOCKS})\b|(?P<blank>\n[ \t\r]*+\n)", re.IGNORECASE)
_ASIDE = re.compile(rf"<(?!/?(?:{_BLOCKS})\b)[A-Za-z/!][^<>]*+>", re.IGNORECASE)
_WORD_GOES_ON = re.compile(r"[,.]?[\w<&]")
_CLOSED = re.compile(r"</([\w:-]+)\s*>")
_PROSE_ATTRIBUTE = re.compile(r"""\s(?!class|style|rel)[\w:-]++=["']([^"'\s]++\s[^"']*+)["']""")
_ROW_OR_ITEM = re.compile(r"[ \t]*+(?:(?P<row>\|)|[-*+•] |\d\d?[.)] )")
_SPACE, _REST_OF_LINE = re.compile(r"\s*"), re.compile(r"[ \t\r]*\n?")
_UNSEEN = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_RESTYLED = re.compile("[\ufe50-\ufe6b\uff01-\uff5e\U0001d400-\U0001d7ff]")  # small, full-width, bold
_DEEPEST = 5
ORDERED = "0."  # marks each item of an <ol>, whose numbers are not in the text


def visible_text(text: str) -> str:
    """No word is lost: a comment, a tooltip or a made-up tag goes in parentheses."""
    return VisibleText(text).text


def without_asides(text: str) -> str:
    """The visible text without what `visible_text` adds in parentheses."""
    return visible_text(_ASIDE.sub("", text))


class VisibleText:
    """The visible text, and where each part of it stands in the original."""

    def __init__(self, original: str) -> None:
        self._edits = [(0, 0, 0, 0)]  # start and end in the visible text, then in the original
        pieces = []
        for start, end, shown in _edits(original):
            _, length, _, position = self._edits[-1]
            pieces += [original[position:start], shown]
            length += start - position
            self._edits.append((length, length + len(shown), start, end))
        self.text = "".join(pieces) + original[self._edits[-1][3] :]

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return self._source(start)[0], self._source(end - 1)[1]

    def _source(self, at: int) -> tuple[int, int]:
        _, shown_end, start, end = self._edits[bisect_right(self._edits, at, key=lambda edit: edit[0]) - 1]
        return (start, end) if at < shown_end else (end + at - shown_end, end + at - shown_end + 1)


def _edits(text: str) -> Iterator[tuple[int, int, str]]:
    closed = {name.lower() for name in _CLOSED.findall(text)}
    layout, closer, end = _Layout(text), "", 0
    while token := _TOKEN.search(text, end):
        start, end = token.span()
        shown, name = token[0], (token["tag"] or "").lower()
        if name:
            aside = "".join(f" ({html.unescape(one)}) " for one in _PROSE_ATTRIBUTE.findall(token[0]))
            if _BLOCK.fullmatch(name):
                shown, end = layout.block(name, not token["closes"], end)
                shown += aside
            elif name in ("b", "strong"):
                shown = layout.bold(token) + aside
            elif _INLINE.fullmatch(name) or name in closed or token["attributes"] or token["empty"]:
                shown = aside or " " * (name == "sup")  # a footnote's number is no digit of the amount
            else:
                shown = f" ({token['tag']}) "
        elif token["nothing"]:
            shown = ""
        elif token["aside"]:
            shown, closer = " (", "-->" if shown == "<!--" else ">"
        elif token["aside_end"]:
            shown, closer = (") ", "") if shown == closer else (shown, closer)
        elif token["newline"]:
            shown, end = layout.newline(token)
        else:
            if token["entity"] and (shown[1] == "#" or shown[1:] in html5):
                shown = html.unescape(shown)
            # A fixed space between digits groups thousands, which a plain one does not.
            if not (shown.isspace() and text[start - 1 : start].isdigit() and text[end : end + 1].isdigit()):
                shown = "".join(map(_character, shown))
        if shown != text[start:end]:
            yield start, end, shown


@lru_cache(maxsize=4096)
def _character(mark: str) -> str:
    category = unicodedata.category(mark)
    if category == "Cf" or (category == "Cc" and not mark.isspace()) or _UNSEEN.match(mark):
        return ""
    if category == "Nd":
        return str(int(mark))
    return " " if category == "Zs" else unicodedata.normalize("NFKC", mark) if _RESTYLED.match(mark) else mark


class _Layout:
    """What a tag or a line end shows as. One that takes the space after it also gives where to resume."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lists: list[str] = []  # the marker of each open list
        self._in_cell = self._in_bold = False
        self._block_end, self._is_marker = (
            0,
            False,
        )  # of the last block tag; an <li> keeps its text on its line
        self._wraps_until = 0  # inside an element, the source's own line ends are only spaces
        self._line = _ROW_OR_ITEM.match(text)  # if this line is Markdown

    def newline(self, token: re.Match[str]) -> tuple[str, int]:
        if token.start() < self._wraps_until:
            return " ", self._past(_SPACE, token.end())
        self._line = _ROW_OR_ITEM.match(self._text, token.end())
        return token[0], token.end()

    def bold(self, token: re.Match[str]) -> str:
        """Bold matters where it opens a block, as a title. Its marks must never part a word or a number."""
        was_bold, self._in_bold = self._in_bold, not token["closes"] and token.start() == self._block_end
        return "**" * (self._in_bold or (was_bold and not self._goes_on(token.end())))

    def _goes_on(self, at: int) -> bool:
        return bool(_WORD_GOES_ON.match(self._text, at) and not _BLOCK_END.match(self._text, at))

    def block(self, name: str, opens: bool, end: int) -> tuple[str, int]:
        if self._line and self._line["row"]:
            return " ", end
        follows_marker = self._is_marker and self._text.rfind("<", 0, end) == self._block_end
        wraps = (name == "br" and self._wraps_until > 0) or (opens and re.fullmatch(r"p|li|t[dh]|h\d", name))
        stop = _BLOCK_END.search(self._text, end) if wraps else None
        self._wraps_until = stop.start() if stop and not stop["blank"] else 0
        shown = self._shown(name, opens)
        end = self._past(_REST_OF_LINE if name == "br" and not wraps else _SPACE, end)
        self._block_end, self._is_marker = end, opens and name == "li"
        self._line = _ROW_OR_ITEM.match(self._text, end)
        return "" if follows_marker and name in ("p", "div") else shown, end

    def _shown(self, name: str, opens: bool) -> str:
        if name in ("td", "th", "tr", "thead", "tbody", "tfoot", "table"):
            self._in_cell = opens and name in ("td", "th")
            return "| " if self._in_cell else {"tr": "\n" * opens, "table": "\n\n"}.get(name, " ")
        if self._in_cell:
            return " "
        if name in ("ul", "ol"):
            self._lists[-1:] = [*self._lists[-1:], ORDERED if name == "ol" else "-"] if opens else []
        if opens and name == "li":
            return f"\n{'   ' * len(self._lists[1:_DEEPEST])}{''.join(self._lists[-1:]) or '-'} "
        if opens and name[1:].isdigit():
            return f"\n{'#' * int(name[1])} "
        if name == "br":
            return "\n  " if self._line or self._lists else "\n"
        return "\n\n"

    def _past(self, space: re.Pattern[str], at: int) -> int:
        return found.end() if (found := space.match(self._text, at)) else at
