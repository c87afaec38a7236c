"""The same work for Inspect AI. It runs in Inspect's own environment."""

import json
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import get_model
from inspect_ai.scorer import model_graded_qa
from inspect_ai.solver import generate, use_tools
from inspect_ai.solver._task_state import sample_state
from inspect_ai.tool import ToolDef, ToolParams


@task
def core(samples: str, judge: str) -> Task:
    grader = get_model(f"openai/{judge}", responses_api=False)
    return Task(dataset=json_dataset(samples), scorer=model_graded_qa(model=grader))


def _canned(tool: dict[str, Any]) -> ToolDef:
    """The bank's tool, with its result worked out beforehand."""

    async def execute(**kwargs: Any) -> str:
        return sample_state().metadata[tool["name"]]

    parameters = ToolParams.model_validate(tool["input_schema"])
    return ToolDef(execute, tool["name"], tool["description"], parameters, max_output=10**6)


@task
def tool_loop(samples: str, tools: str) -> Task:
    offered = [_canned(tool) for tool in json.loads(Path(tools).read_text("utf-8"))]
    return Task(dataset=json_dataset(samples), solver=[use_tools(offered), generate()])
