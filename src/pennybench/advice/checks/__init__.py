"""The deterministic checks: what an answer gets right that code alone can see."""

from pennybench.advice.checks.grading import CheckResult, Evaluation, run_checks

__all__ = ["CheckResult", "Evaluation", "run_checks"]
