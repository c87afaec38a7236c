"""`--max-cost`: a call starts only if the money for it is there."""

import asyncio
from decimal import Decimal

from pennybench.providers.faults import RunStopped


class Budget:
    """What one command may spend. The contender and the judges of a command share one."""

    def __init__(self, limit: Decimal | None = None) -> None:
        self.limit = limit
        self.spent = Decimal(0)
        self._held = Decimal(0)
        self._settled = asyncio.Event()

    async def hold(self, most: Decimal) -> None:
        """Reserve a call's maximum cost. If it doesn't fit, wait for calls in flight to release theirs."""
        while self.limit is not None and self.spent + self._held + most > self.limit:
            if not self._held:
                raise RunStopped(
                    f"Stopped at --max-cost ${self.limit}: ${self.spent:.4f} is spent, and the next call "
                    f"may cost ${most:.4f}. Run again to go on, with a higher limit if need be."
                )
            self._settled.clear()
            await self._settled.wait()
        self._held += most

    def settle(self, held: Decimal, cost: Decimal) -> None:
        self._held -= held
        self.spent += cost
        self._settled.set()
