"""Which models are kin. A judge tends to favour its own family's writing."""

import re

from pennybench.grading.judge.store import Judge
from pennybench.runs.manifest import Contender

# By the model's name, not the provider: one compatible server can serve any family.
_FAMILIES = {
    "OpenAI": r"(?:chat)?gpt|o[1-9]|chat-latest|codex",
    "Google": r"gemini|gemma",
    "Anthropic": r"claude|sonnet|opus|haiku",
    "Llama": r"llama",
    "Qwen": r"qwen|qwq",
    "Mistral": r"mi[sx]tral|ministral|magistral",
    "DeepSeek": r"deepseek",
    "Grok": r"grok",
    "Phi": r"phi",
}


def family_warning(judge: Judge, contender: Contender) -> str | None:
    judging, answering = (judge.model or judge.name).lower(), (contender.model or contender.label).lower()
    kin = [name for name in _FAMILIES if _belongs(judging, name) and _belongs(answering, name)]
    if not kin and judging != answering:
        return None
    return (
        f"The judge {judge.name} and the contender {contender.label} come from one model family"
        f"{f' ({kin[0]})' if kin else ''}, which may favour it. Add a judge from another."
    )


def _belongs(model: str, family: str) -> bool:
    return re.search(rf"(?<![a-z0-9])(?:{_FAMILIES[family]})(?![a-z])", model) is not None
