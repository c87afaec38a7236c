"""An answer as inert HTML, with quotes marked in it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from pennybench.document.parts import Item

_WORD = re.compile(r"[^\W_]+")
_LINK_TARGET = re.compile(r"\]\([^()\s]{0,2000}\)")
# Where a quote may hold what the rendered answer does not: ellipses, and the numbers of a list.
_GAP = re.compile(r"\.{3,}|…|\n|(?<!\S)\d{1,3}[.)]\s")
_CLOSING = re.compile(r"[%).,;:!?]{1,3}(?!\S)|%")
_WRAPPERS = {
    "text": "{}",
    "code_inline": "<code>{}</code>",
    "fence": "<pre>{}</pre>",
    "code_block": "<pre>{}</pre>",
}


class _Span(NamedTuple):
    start: int
    end: int
    item: Item
    is_last: bool  # of the item's passages


class _WebLinksOnly(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://"))


@cache
def _parser() -> MarkdownIt:
    parser = _WebLinksOnly("js-default", {"html": False, "breaks": True, "maxNesting": 20})
    # A link's definition would be hidden from the reader, though the judge saw it.
    return parser.disable(["reference", "html_block", "html_inline", "linkify"])


def answer_html(answer: str, marks: Sequence[Item]) -> Markup:
    tokens = _parser().parse(answer)
    leaves = list(_text_leaves(tokens))
    text = " ".join(leaf.content for leaf in leaves)
    spans = list(_spans(text, marks)) if marks else []
    start = 0
    for leaf in leaves:
        end = start + len(leaf.content)
        leaf.content = _WRAPPERS[leaf.type].format(_marked(text, start, end, spans))
        leaf.type, start = "html_inline", end + 1
    return Markup(_parser().renderer.render(tokens, _parser().options, {}))


def _text_leaves(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens that show text. On the way, tame those that would load or outrank something."""
    for token in tokens:
        if token.type == "image":
            token.type, token.content, token.children = "text", f"[image: {token.content}]", None
        elif token.type == "link_open":
            token.attrs |= {"rel": "nofollow noopener noreferrer", "title": token.attrs["href"]}
        elif token.type.startswith("heading_"):
            token.tag = "h6"
        if token.type in _WRAPPERS:
            yield token
        yield from _text_leaves(token.children or ())


def _spans(text: str, marks: Sequence[Item]) -> Iterator[_Span]:
    """Quotes are matched word by word, since a judge may keep or drop the Markdown between words."""
    words = list(_WORD.finditer(text))
    haystack = f" {' '.join(word[0].lower() for word in words)} "

    def locate(passages: Sequence[str]) -> list[tuple[int, int]]:
        found, position = [], 0
        for needle in filter(None, (" ".join(_WORD.findall(passage)).lower() for passage in passages)):
            if (at := haystack.find(f" {needle} ", position)) >= 0:
                first, position = haystack.count(" ", 0, at), at + len(needle) + 1
                start, end = words[first].start(), words[first + needle.count(" ")].end()
                found.append((start - (text[start - 1 : start] == "$"), end + len(_closing(text, end))))
        return found

    for item in marks:
        quote = _LINK_TARGET.sub("]", item.quote)
        found = locate([quote]) or locate(_GAP.split(quote))
        yield from (_Span(start, end, item, (start, end) == found[-1]) for start, end in found)


def _closing(text: str, end: int) -> str:
    """The sign and the punctuation after a quote's last word, which a label must not strand."""
    found = _CLOSING.match(text, end)
    return found[0] if found else ""


def _marked(text: str, start: int, end: int, spans: Sequence[_Span]) -> str:
    near = [span for span in spans if span.start < end and span.end > start]
    cuts = sorted({start, end, *(edge for span in near for edge in span[:2] if start < edge < end)})
    pieces = []
    for left, right in pairwise(cuts):
        covering = [span for span in near if span.start <= left and right <= span.end]
        piece = escape(text[left:right], quote=False)
        tone = "bad" if any(span.item.tone == "bad" for span in covering) else "good"
        pieces.append(f'<mark class="{tone}">{piece}</mark>' if covering else piece)
        pieces += [_label(span.item) for span in covering if span.end == right and span.is_last]
    return "".join(pieces)


def _label(item: Item) -> str:
    key = f'<sup class="key">{escape(item.key)}</sup>'
    return f'{key}<span class="correction">✗ {escape(item.beside)}</span>' if item.beside else key
