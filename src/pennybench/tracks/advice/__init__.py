"""The advice track: natural questions, graded by checks, a judge and the fact table."""
