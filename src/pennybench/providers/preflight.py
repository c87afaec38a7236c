"""Holds back a paid run until one call has shown that it can work."""

import asyncio

MOST_UNUSABLE = 5


class Preflight:
    """It admits one episode. Each that fails lets one more in, since the fault may be that episode's own.

    Replies that are paid for and cannot be used are another matter: until one has been usable, only
    `MOST_UNUSABLE` episodes may get such replies.
    """

    def __init__(self, is_needed: bool, has_worked: bool = False, waits_for_judge: bool = False) -> None:
        self.is_over = not is_needed
        self._has_worked = has_worked  # in this command or an earlier one
        self._waits_for_judge = waits_for_judge
        self._admitted: set[int] = set()
        self._failed: set[int] = set()
        self._unusable: set[int] = set()
        self._given_up: set[int] = set()
        self._room = 1
        self._changed = asyncio.Event()

    @property
    def is_hopeless(self) -> bool:
        return self._is_full and self._unusable <= self._given_up

    @property
    def _is_full(self) -> bool:
        return not (self.is_over or self._has_worked) and len(self._unusable) >= MOST_UNUSABLE

    async def admit(self, ticket: int) -> None:
        while not (self.is_over or ticket in self._admitted) and (
            self._is_full or len(self._admitted) >= self._room
        ):
            self._changed.clear()
            await self._changed.wait()
        self._admitted.add(ticket)

    def worked(self) -> None:
        self._has_worked = True
        self.is_over = self.is_over or not self._waits_for_judge
        self._changed.set()

    def failed(self, ticket: int, was_paid_for: bool, is_final: bool) -> None:
        if was_paid_for:
            self._unusable.add(ticket)
        if is_final:
            self._given_up.add(ticket)
        if ticket not in self._failed:
            self._failed.add(ticket)
            self.admit_another()

    def admit_another(self) -> None:
        self._room += 1
        self._changed.set()

    def end(self) -> None:
        self.is_over = True
        self._changed.set()
