"""The locked-fact table, and verdicts on what a text says about it."""
