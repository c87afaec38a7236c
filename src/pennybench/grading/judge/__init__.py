"""Asking a judge about an answer, and storing what it said."""
