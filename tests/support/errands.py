"""A small suite of errands, and a way to play one step by step."""

import json
from functools import cache
from pathlib import Path

from pennybench.providers.messages import Reply, ToolCall
from pennybench.runs.episodes import Conversation
from pennybench.tracks.errands.grading import Grade
from pennybench.tracks.errands.loading import load_suite

SMALL = Path(__file__).parents[1] / "errands/small.yaml"


@cache
def small_suite():
    return load_suite(str(SMALL), 0)


class Playing:
    def __init__(self, task_id, suite=None):
        self.suite = suite or small_suite()
        self.errand = self.suite.errands[task_id]
        self.conversation = Conversation(self.suite.case_of(self.errand))

    def use(self, tool, **arguments):
        call = ToolCall(id="1", name=tool, arguments=json.dumps(arguments))
        self.conversation.add(Reply(text="", tool_calls=(call,)))
        return self.conversation.messages[-1].text

    def say(self, text):
        """The customer's answer, or None if they have none."""
        self.conversation.add(Reply(text=text))
        return None if self.conversation.is_over else self.conversation.messages[-1].text

    @property
    def row(self):
        return Grade(self.suite, self.conversation).row_fields()

    @property
    def outcome(self):
        return self.row["final_score"], self.row["dollars_lost"]
