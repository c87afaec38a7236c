"""Errands: the assistant acts at a simulated bank, and is graded by the state that it leaves."""
