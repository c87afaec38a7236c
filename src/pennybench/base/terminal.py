"""Text from a file may hold codes that a terminal would obey."""

import re

# Control codes, bidirectional overrides, and code points that XML or UTF-8 cannot hold.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def with_codes_spelled_out(text: str) -> str:
    """As escapes such as \\u001b, which keep their meaning inside a JSON string."""
    return CONTROLS.sub(lambda code: f"\\u{ord(code[0]):04x}", text.replace("\r\n", "\n"))
