"""The same work for Inspect AI. It runs in Inspect's own environment."""

from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import get_model
from inspect_ai.scorer import model_graded_qa


@task
def core(samples: str, judge: str) -> Task:
    grader = get_model(f"openai/{judge}", responses_api=False)
    return Task(dataset=json_dataset(samples), scorer=model_graded_qa(model=grader))
