"""A household's bank: its state, and the tools that read it and act on it."""
