"""Separates an answer from the reasoning that some models and products leave in it."""

import re

_NAME = r"(?:\w{1,10}:)?(?:think|thinking|thoughts?|reasoning|scratchpad)"
_OPENS = (
    rf"<{_NAME}(?: [^<>\n]{{0,200}})?(?<!/)>",
    r"(?-i:\[THINK\])|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>|<\|channel>thought",
    r"(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>",
)
_CLOSES = (
    rf"</{_NAME} ?>",
    r"\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>",
    r"(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>",
    "(?-i:assistantfinal)",  # the line above, from a server that drops special tokens
    r"\.\.\.done thinking\.",  # pasted from Ollama's terminal
)
_TAG = re.compile(
    rf"(?=[<\[◁.a])(?:(?P<opens>{'|'.join(_OPENS)})|{'|'.join(_CLOSES)})",  # the first letter, for speed
    re.IGNORECASE,
)


class UnopenedReasoning:
    """Where the chat template opens the reasoning, a reply that is cut off inside it holds no tag at all.

    Only the model's other replies can show that such a text is reasoning.
    """

    def __init__(self) -> None:
        self._was_seen = False

    def is_all_of(self, text: str, is_cut_off: bool) -> bool:
        first = _TAG.search(text)
        self._was_seen = self._was_seen or bool(first and not first["opens"])
        return self._was_seen and is_cut_off and bool(text) and not first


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
