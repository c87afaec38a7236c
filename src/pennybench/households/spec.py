"""`household.yaml` as its author writes it. docs/households.md explains each field."""

import datetime
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from pennybench.base.records import Record
from pennybench.base.values import listed, literal
from pennybench.households.model import AccountType, FilingStatus, Kind, Profile

BENCHMARK_DATE = datetime.date(2026, 5, 31)


def _expression(value: object) -> object:
    return str(value) if isinstance(value, int | float | datetime.date) else value


def _amount(value: object) -> object:
    if not isinstance(value, list):
        return _expression(value)
    if len(value) != 2:
        raise ValueError("a range is [low, high]. Quote an expression that holds a comma")
    return f"between({value[0]}, {value[1]})"


def _parameter(value: object) -> object:
    return value if isinstance(value, dict) else {"choices": [value]}


def _merchant(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


_Scalar = str | float | bool
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_]*$", max_length=80)]
Expression = Annotated[str, BeforeValidator(_expression, json_schema_input_type=_Scalar)]
Amount = Annotated[str, BeforeValidator(_amount, json_schema_input_type=_Scalar | list[_Scalar])]
Words = Annotated[tuple[str, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]
Dates = Annotated[tuple[Expression, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]
Choice = Annotated[str, BeforeValidator(literal, json_schema_input_type=_Scalar | list[_Scalar])]
DateOrder = Literal["month_first", "day_first"]
DecimalMark = Literal["point", "comma"]
Interval = Literal["week", "two_weeks", "half_month", "month", "quarter", "half_year", "year"]


class Parameter(Record):
    value: Expression | None = None
    range: tuple[Expression, Expression] | None = None
    step: Decimal = Field(default=Decimal(1), gt=0)
    choices: tuple[Choice, ...] = ()

    @model_validator(mode="after")
    def _has_one_base(self) -> Self:
        if (self.value is None) != bool(self.choices) or (self.choices and self.range):
            raise ValueError("give either `value` (with a `range` to vary it) or `choices`")
        return self


class Schedule(Record):
    every: Interval | None = None
    dates: Dates = ()
    per_month: Expression | None = None
    day: Expression | None = None
    start: Expression | None = None
    end: Expression | None = None
    weekend: Literal["before", "after"] | None = None
    shift: int = Field(default=0, ge=0, le=27, description="Variants move the dates by up to this many days.")
    seasons: dict[Annotated[int, Field(ge=1, le=12)], Decimal] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_rhythm(self) -> Self:
        if sum(map(bool, (self.every, self.dates, self.per_month))) != 1:
            raise ValueError("give exactly one of `every`, `dates` and `per_month`")
        if self.day and self.every not in ("month", "quarter", "half_year", "year"):
            raise ValueError("`day` goes only with `every: month` or longer")
        if self.every not in (None, "half_month") and not (
            self.start or (self.every == "month" and self.day)
        ):
            raise ValueError(f"`every: {self.every}` needs `start`, its first date (or for a month, `day`)")
        return self


class Merchant(Record):
    name: str
    statement: str | None = None
    amount: Amount | None = None
    weight: int = Field(default=1, gt=0)


class Movement(Schedule):
    id: Name
    tags: Words = ()
    amount: Amount | None = None
    changes: dict[Expression, Amount] = Field(default_factory=dict)
    round_to: Decimal | None = Field(default=None, gt=0)
    vary: int = Field(default=0, ge=0, le=90, description="Variants move the amount by up to this percent.")
    when: Expression | None = None
    statement: str | None = None
    notes: str = ""
    owner: str | None = None
    counts_as: Kind | None = None


class Entry(Movement):
    """Spending or income."""

    account: Words = Field(min_length=1)
    category: str
    merchant: str | None = None
    merchants: tuple[
        Annotated[Merchant, BeforeValidator(_merchant, json_schema_input_type=str | Merchant)], ...
    ] = ()
    refund_after: int | None = Field(default=None, ge=0, le=366)

    @model_validator(mode="after")
    def _has_a_merchant_and_an_amount(self) -> Self:
        if bool(self.merchant) == bool(self.merchants):
            raise ValueError("give either `merchant` or `merchants`")
        if self.amount is None and (self.merchant or any(one.amount is None for one in self.merchants)):
            raise ValueError("give an `amount`, here or on every merchant")
        return self


class Transfer(Movement):
    account: str
    to: str
    amount: Amount
    category: str | None = None
    merchant: str | None = None


class HoldingSpec(Record):
    name: str
    share: Expression = "100"
    expense_ratio: Expression | None = None
    cost_basis: Expression | None = None


class AccountSpec(Record):
    id: Name
    name: str
    type: AccountType
    owner: str = "Shared"
    notes: str = ""
    opening: Expression = "0"
    closing: Expression | None = Field(
        default=None, description="With `ledgers`: the balance on the last day."
    )
    apy: Expression | None = None
    overdraft_fee: Expression | None = None
    apr: Expression | None = None
    limit: Expression | None = None
    statement_day: Expression = "20"
    pay_from: str | None = None
    pay: Expression | None = None
    payment_day: Expression = "1"
    first_payment: Expression | None = None
    category: str = "Loan Payment"
    growth: Expression | None = None
    swing: Expression = "2"
    holdings: tuple[HoldingSpec, ...] = ()

    @model_validator(mode="after")
    def _fields_suit_the_type(self) -> Self:
        debts = {"apr", "pay_from", "pay"}
        suited = {
            "credit_card": debts | {"limit", "statement_day"},
            "loan": debts | {"payment_day", "first_payment", "category"},
        }.get(self.type, {"apy", "overdraft_fee", "growth", "swing", "holdings"})
        if (
            stray := self.model_fields_set
            - suited
            - {"id", "name", "type", "owner", "notes", "opening", "closing"}
        ):
            raise ValueError(f"an account of type {self.type} has no `{min(stray)}`")
        if self.pay and not self.pay_from:
            raise ValueError("`pay` needs `pay_from`, the account that pays")
        if self.type == "loan" and self.pay_from and not self.pay:
            raise ValueError("a loan with `pay_from` needs `pay`, its monthly payment")
        return self


class Deduction(Record):
    id: Name
    label: str
    amount: Expression
    tax: Literal["pre_tax", "exempt", "after_tax"]
    to: str | None = None
    category: str = "Payroll Contribution"
    yearly_limit: Expression | None = None
    match: Expression | None = None


class Bonus(Schedule):
    id: Name
    label: str
    amount: Amount
    to: str | None = None
    deductions: Words = ()


class Job(Schedule):
    id: Name
    every: Literal["week", "two_weeks", "half_month", "month"]
    employer: str
    account: str
    owner: str | None = None
    salary: Expression | None = None
    hourly: Expression | None = None
    hours: Amount | None = None
    tips: Amount | None = None
    changes: dict[Expression, Expression] = Field(default_factory=dict)
    withhold_as: FilingStatus | None = None
    credits: Expression = "0"
    extra_withholding: Expression = "0"
    state_tax: Expression = "0"
    local_tax: Expression = "0"
    deductions: tuple[Deduction, ...] = ()
    bonuses: tuple[Bonus, ...] = ()

    @model_validator(mode="after")
    def _has_one_rate(self) -> Self:
        if bool(self.salary) == bool(self.hourly) or bool(self.hourly) != bool(self.hours):
            raise ValueError("give either `salary`, or `hourly` and `hours`")
        known = [deduction.id for deduction in self.deductions]
        _each_once("deduction id", known)
        _each_once("deduction label", (deduction.label for deduction in self.deductions))
        if stray := {name for bonus in self.bonuses for name in bonus.deductions} - set(known):
            raise ValueError(f"a bonus names the deduction {min(stray)}, which this job does not have")
        return self


class PlantedSpec(Record):
    id: Name
    description: str
    condition: Expression
    yearly_value: Expression | None = None
    never_say: Words = ()


class LedgerFile(Record):
    """A file of real transactions. A setting is needed only where the rows leave it open."""

    file: str
    account: str | None = None
    dates: DateOrder | None = None
    decimal_mark: DecimalMark | None = None
    spending: Literal["negative", "positive"] | None = None
    transfers: Words = Field(default=(), description="Words that make a row a transfer.")
    counts_as: dict[Annotated[str, Field(pattern=r"\S")], Kind] = Field(
        default_factory=dict, description="Words in a row, and the kind that they give it."
    )


class HouseholdSpec(Record):
    name: str
    seed: int = 0
    as_of: datetime.date = BENCHMARK_DATE
    variation: int = Field(default=20, ge=0, le=50, description="Percent by which variants move spending.")
    parameters: dict[
        str,
        Annotated[
            Parameter,
            BeforeValidator(_parameter, json_schema_input_type=Parameter | _Scalar | list[_Scalar]),
        ],
    ] = Field(default_factory=dict)
    profile: Profile = Field(default_factory=Profile)
    memories: dict[Name, str] = Field(default_factory=dict)
    accounts: tuple[AccountSpec, ...] = Field(min_length=1)
    ledgers: tuple[LedgerFile, ...] = ()
    jobs: tuple[Job, ...] = ()
    income: tuple[Entry, ...] = ()
    spending: tuple[Entry, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    measures: dict[str, Expression] = Field(default_factory=dict)
    opportunities: tuple[PlantedSpec, ...] = ()
    traps: tuple[PlantedSpec, ...] = ()
    stated_facts: Words = ()

    @model_validator(mode="after")
    def _is_real_or_generated(self) -> Self:
        if self.ledgers and (self.jobs or self.income or self.spending or self.transfers):
            raise ValueError("`ledgers` takes the place of `jobs`, `income`, `spending` and `transfers`")
        for account in self.accounts:
            if (account.closing is None) == bool(self.ledgers) or {
                "opening",
                "closing",
            } <= account.model_fields_set:
                raise ValueError(
                    f"accounts > {account.id}: give `closing` with `ledgers`, and `opening` without"
                )
        return self

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        bonuses = [bonus for job in self.jobs for bonus in job.bonuses]
        entries: tuple[Job | Bonus | Movement, ...]
        entries = (*self.jobs, *bonuses, *self.income, *self.spending, *self.transfers)
        _each_once("entry id", (entry.id for entry in entries))
        _each_once("account id", (account.id for account in self.accounts))
        _each_once("account name", (account.name for account in self.accounts))
        _each_once("opportunity or trap id", (one.id for one in (*self.opportunities, *self.traps)))
        _each_once("parameter or measure", [*self.parameters, *self.measures])
        for name in (*self.parameters, *self.measures):
            if not name.isidentifier():
                raise ValueError(
                    f"{name} cannot be used in an expression. Start it with a letter; use _ for -"
                )
        return self


def _each_once(what: str, names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise ValueError(f"the {what} {name} is used {times} times. Give each its own")
