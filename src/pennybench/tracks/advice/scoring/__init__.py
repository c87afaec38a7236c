"""From checks, verdicts and the fact table to a score. Everything here is pure."""
