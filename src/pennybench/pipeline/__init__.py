"""Collect, judge and score: what the commands and the Python API both call."""
