"""The error that a user can mend."""


class InputError(ValueError):
    """Bad input. The message names the file, the place and the mend; commands exit 2 with it."""
