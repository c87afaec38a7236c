"""What one connection's calls cost, and whether the budget has room for the next."""

from collections.abc import Awaitable, Callable
from decimal import Decimal

from pennybench.base.errors import InputError
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection
from pennybench.providers.faults import Transient
from pennybench.providers.messages import Reply, Request
from pennybench.providers.parameters import Parameters
from pennybench.providers.prices import find_price, most_usage, priced


class Meter:
    def __init__(self, connection: Connection, base_url: str | None, budget: Budget) -> None:
        self._price, self._budget = find_price(connection, base_url), budget
        self.has_limit = budget.limit is not None
        self.spent: Decimal | None = Decimal(0) if self._price or connection.is_free else None
        if self.has_limit and self.spent is None:
            mend = (
                "Give it with --price or --judge-price, or drop the flag"
                if connection.is_model
                else "Drop the flag"
            )
            raise InputError(f"--max-cost: the price of {connection.name} is unknown. {mend}.")

    async def paying(
        self,
        send: Callable[[], Awaitable[Reply]],
        request: Request,
        parameters: Parameters,
        in_batch: bool = False,
    ) -> Reply:
        """A call that was probably billed, and whose cost is not known, counts at its estimate."""
        most = cost = Decimal(0)
        if self.has_limit:
            most = priced(most_usage(request, parameters), self._price, in_batch).cost_usd or most
        await self._budget.hold(most)
        try:
            reply = self.priced(await send(), in_batch)
            known = reply.usage.cost_usd if reply.usage else None
            cost = (
                Decimal(0)
                if reply.flag == "blocked" and not reply.usage
                else most
                if known is None
                else known
            )
            return reply
        except Transient as fault:
            cost = most if fault.may_be_billed else cost
            raise
        finally:
            self._budget.settle(most, cost)

    def priced(self, reply: Reply, in_batch: bool) -> Reply:
        if self._price and reply.usage:
            reply = reply.model_copy(update={"usage": priced(reply.usage, self._price, in_batch)})
        cost = reply.usage.cost_usd if reply.usage else None
        self.spent = None if cost is None or self.spent is None else self.spent + cost
        return reply
