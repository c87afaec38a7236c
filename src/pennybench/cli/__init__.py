"""Thin commands. Each module imports what it needs only when one of its commands runs."""
