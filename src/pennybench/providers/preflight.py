"""Holds back a paid run until one call has shown that it can work."""

import asyncio


class Preflight:
    """It admits one episode. Each that fails lets one more in, since the fault may be that episode's own."""

    def __init__(self, is_needed: bool) -> None:
        self.is_over = not is_needed
        self.waits_for_judge = False  # otherwise the first reply ends it
        self._admitted: set[int] = set()
        self._failed: set[int] = set()
        self._room = 1
        self._changed = asyncio.Event()

    async def admit(self, ticket: int) -> None:
        while not (self.is_over or ticket in self._admitted or len(self._admitted) < self._room):
            self._changed.clear()
            await self._changed.wait()
        self._admitted.add(ticket)

    def failed(self, ticket: int) -> None:
        if ticket not in self._failed:
            self._failed.add(ticket)
            self.admit_another()

    def admit_another(self) -> None:
        self._room += 1
        self._changed.set()

    def end(self) -> None:
        self.is_over = True
        self._changed.set()
