"""The run folder, and collecting answers into it."""
