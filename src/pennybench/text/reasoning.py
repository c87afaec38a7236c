"""Separates an answer from the reasoning that some models and products leave in it."""

import re

_NAMES = "think|thinking|thought|reasoning"
_TAG = re.compile(
    rf"(?P<opens><(?:{_NAMES})>|\[THINK\]|◁think▷|<\|channel\|>analysis<\|message\|>)"
    rf"|</(?:{_NAMES})>|\[/THINK\]|◁/think▷|(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>",
    re.IGNORECASE,
)


def split_reasoning(text: str) -> tuple[str, str]:
    """The answer and the reasoning.

    A chat template may have sent the opening tag itself, so all that comes before a lone closing tag is
    reasoning. So is all that follows a lone opening tag at the start of a line, as in a cut-off reply.
    """
    answer: list[str] = []
    reasoning: list[str] = []
    at, opened = 0, None
    for tag in _TAG.finditer(text):
        if tag["opens"]:
            opened = opened or tag
        elif opened:
            answer.append(text[at : opened.start()])
            reasoning.append(text[opened.end() : tag.start()])
            at, opened = tag.end(), None
        else:
            reasoning += [*answer, text[at : tag.start()]]
            answer, at = [], tag.end()
    if opened and not text[at : opened.start()].rpartition("\n")[2].strip():
        answer.append(text[at : opened.start()])
        reasoning.append(text[opened.end() :])
    elif reasoning:
        answer.append(text[at:])
    else:
        return text, ""
    return "".join(answer).strip(), "\n\n".join(filter(None, map(str.strip, reasoning)))
