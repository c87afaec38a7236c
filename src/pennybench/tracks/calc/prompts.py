"""The prompt. Any change to its wording needs a new version."""

import json
from collections.abc import Mapping

from pennybench.base.records import Record
from pennybench.tracks.calc.specs import Spec


class Template(Record):
    """Stored with a run, so that a run resumed after an upgrade still uses the same wording."""

    version: str
    prefix: str
    text: str

    def render_prefix(self, spec: Spec) -> str:
        return self.prefix.replace("{specification}", spec.text.strip())

    def render_text(self, spec: Spec, inputs: Mapping[str, int | float]) -> str:
        text = self.text.replace("{inputs}", json.dumps(inputs, indent=2))
        return text.replace("{keys}", ", ".join(spec.outputs))


TEMPLATE = Template(
    version="calc-1",
    prefix=(
        "Below are the complete specification of a financial calculation and one set of inputs. "
        "Carry out the specification exactly as it is written.\n\n"
        "<specification>\n{specification}\n</specification>\n\n"
    ),
    text=(
        "<inputs>\n{inputs}\n</inputs>\n\n"
        "Compute the outputs for these inputs. You may show your work first. "
        "End your reply with one JSON object that has exactly these keys: {keys}.\n"
        "Each value must be a JSON number, or true or false where the specification says so: "
        "no quotes, units, thousands separators, formulas or comments. "
        "Do not round: give at least 12 significant digits for any number that is not exact.\n"
    ),
)
