"""`--setup`: gives a product each household's files once, before that household's first question."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from pennybench.providers.faults import CallFailed
from pennybench.providers.messages import Request


class HouseholdSetup:
    def __init__(self, set_up: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
        self._set_up = set_up
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._outcomes: dict[str, CallFailed | None] = {}

    async def prepared(self, request: Request) -> Request:
        """The request without its files, once its household is set up. A failure is not tried again."""
        household = request.persona_id
        if not household:
            return request
        async with self._locks[household]:
            if household not in self._outcomes:
                payload = {"personaId": household, "variant": request.variant, "files": dict(request.files)}
                try:
                    await self._set_up(payload)
                    self._outcomes[household] = None
                except CallFailed as failure:
                    self._outcomes[household] = failure
        if self._outcomes[household]:
            raise CallFailed(f"Not asked, since --setup failed for {household}. {self._outcomes[household]}")
        return replace(request, files={})
