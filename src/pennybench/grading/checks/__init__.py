"""The deterministic checks: what an answer gets right that code alone can see."""

from pennybench.grading.checks.grading import CheckResult, Evaluation, run_checks

__all__ = ["CheckResult", "Evaluation", "run_checks"]
