"""Calls to models and products."""
