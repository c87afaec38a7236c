from support.calling import server  # noqa: F401
