"""From gross pay to the deposit: deductions, the employer's match, and taxes by the fact table."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from pennybench.base.errors import InputError
from pennybench.base.expressions import Names
from pennybench.base.values import cents, money, nearest, plain
from pennybench.households.book import Book, Date, Event, Phase, in_force
from pennybench.households.finance import TaxRules
from pennybench.households.model import CASH_TYPES, ZERO, Kind, Paycheck
from pennybench.households.schedules import season
from pennybench.households.spec import Bonus, Deduction, Job

Figures = dict[str, Decimal]

_PERIODS = {
    "week": (52, "weekly"),
    "two_weeks": (26, "every two weeks"),
    "half_month": (24, "twice a month"),
    "month": (12, "monthly"),
}
_TAX_LABELS = {
    "federal_tax": "Federal income tax",
    "social_security": "Social Security",
    "medicare": "Medicare",
    "state_tax": "State tax",
    "local_tax": "Local tax",
}
_OWN_FIGURES = {
    "gross",
    "net",
    "taxable",
    "fica_wages",
    "match",
    "hours",
    "tips",
    "overtime",
    "rate",
    *_TAX_LABELS,
}
_FICA = "social_security_wage_base"
_FLAT_RATE = "supplemental_wage_withholding.flat_rate"
_HOURS_A_YEAR = 52 * 40


class Payroll:
    """One job's paychecks. They start in the January of the ledger's first year, for the yearly caps."""

    def __init__(self, book: Book, job: Job, rules: TaxRules, stubs: list[Paycheck]) -> None:
        self._book = book
        self._job = job
        self._rules = rules
        self._stubs = stubs
        self._draws = book.draws.stream("entry", job.id)
        self._scope = book.scope(self._draws)
        self._employer = self._scope.render(job.employer)
        self._owner = job.owner or book.account(job.account).owner
        self._periods, self._rhythm = _PERIODS[job.every]
        self._labels = {one.id: self._scope.render(one.label) for one in job.deductions} | _TAX_LABELS
        self._years: dict[int, Figures] = defaultdict(lambda: defaultdict(Decimal))
        if taken := _OWN_FIGURES & ({one.id for one in job.deductions} | {one.id for one in job.bonuses}):
            raise InputError(f"{min(taken)} already names a payroll figure. Choose another id")

    def events(self) -> list[Event]:
        book, january = self._book, self._book.first.replace(month=1)
        events = [
            Event(day, Phase.INCOME, self._regular) for day in book.dates(self._job, self._draws, january)
        ]
        for bonus in self._job.bonuses:
            days = book.dates(bonus, book.draws.stream("entry", bonus.id), january)
            events += [Event(day, Phase.INCOME, partial(self._bonus, bonus)) for day in days]
        return events

    def _rate(self, day: Date) -> Decimal:
        job = self._job
        return self._scope.number(in_force(str(job.salary or job.hourly), job.changes, day, self._scope))

    def _regular(self, day: Date) -> None:
        job, rate, today = self._job, self._rate(day), {"today": day}
        figures = {"gross": cents(rate / self._periods)}
        if job.hours:
            hours = nearest(self._scope.number(job.hours, today) * season(job, day), Decimal("0.25"))
            overtime = cents(max(ZERO, hours - Decimal(_HOURS_A_YEAR) / self._periods) * rate / 2)
            figures = {"gross": cents(hours * rate) + overtime, "hours": hours, "overtime": overtime}
        if job.tips:
            figures["tips"] = cents(self._scope.number(job.tips, today) * season(job, day))
            figures["gross"] += figures["tips"]
        terms = f"{money(rate)} {'an hour' if job.hourly else 'a year'}, paid {self._rhythm}"
        stub = self._settle(day, figures | {"rate": rate}, job.deductions, terms=terms)
        notes = [f"{plain(figures['hours'])} hours"] if job.hours else []
        notes += [f"tips {money(figures['tips'])}"] if job.tips else []
        self._post(day, job.account, stub.net, "Paycheck", "PAYROLL DIRECT DEP", job.id, "; ".join(notes))

    def _bonus(self, bonus: Bonus, day: Date) -> None:
        gross = cents(self._scope.number(bonus.amount, {"today": day, "rate": self._rate(day)}))
        label = self._scope.render(bonus.label)
        deductions = [one for one in self._job.deductions if one.id in bonus.deductions]
        stub = self._settle(day, {"gross": gross, bonus.id: gross}, deductions, label=label)
        notes = f"{money(gross)} before withholding"
        self._post(day, bonus.to or self._job.account, stub.net, label, label.upper(), bonus.id, notes)

    def _settle(
        self, day: Date, figures: Figures, deductions: Sequence[Deduction], label: str = "", terms: str = ""
    ) -> Paycheck:
        gross = figures["gross"]
        figures |= {"taxable": gross, "fica_wages": gross, "match": ZERO}
        for deduction in deductions:
            self._deduct(day, deduction, figures)
        figures |= self._taxes(day.year, figures, supplemental=bool(label))
        withheld = {text: figures[name] for name, text in self._labels.items() if figures.get(name)}
        figures["net"] = gross - sum(withheld.values(), ZERO)
        if figures["net"] < 0:
            raise InputError(f"deductions and taxes exceed the gross pay of {money(gross)} on {day}")
        for name, amount in figures.items():
            self._years[day.year][name] += amount
        stub = Paycheck(
            job=self._job.id,
            employer=self._employer,
            owner=self._owner,
            date=day,
            label=label,
            terms=terms,
            gross=gross,
            net=figures["net"],
            withheld=withheld,
            figures=figures,
        )
        self._stubs.append(stub)
        return stub

    def _deduct(self, day: Date, deduction: Deduction, figures: Figures) -> None:
        names: Names = {"today": day, "year": Decimal(day.year), "gross": figures["gross"]}
        amount = self._scope.number(deduction.amount, names)
        if deduction.yearly_limit:
            room = self._scope.number(deduction.yearly_limit, names) - self._years[day.year][deduction.id]
            amount = min(amount, room)
        figures[deduction.id] = amount = cents(max(ZERO, amount))
        if deduction.tax != "after_tax":
            figures["taxable"] -= amount
        if deduction.tax == "exempt":
            figures["fica_wages"] -= amount
        match = cents(self._scope.number(deduction.match or "0", {**names, "contribution": amount}))
        figures["match"] += match
        if deduction.to:
            self._post(day, deduction.to, amount, deduction.category, "EMPLOYEE CONTRIBUTION", deduction.id)
            self._post(
                day, deduction.to, match, "Employer Contribution", "EMPLOYER MATCH", f"{deduction.id}_match"
            )

    def _taxes(self, year: int, figures: Figures, supplemental: bool) -> Figures:
        figure, job = partial(self._rules.figure, year=year), self._job
        taxable, wages, earlier = figures["taxable"], figures["fica_wages"], self._years[year]["fica_wages"]
        under_base = max(ZERO, min(wages, figure(f"{_FICA}.wage_base") - earlier))
        # Employers withhold the surtax above the single threshold, whatever the filing status.
        surtaxed = max(ZERO, min(wages, earlier + wages - figure(f"{_FICA}.additional_medicare_single")))
        medicare = wages * figure(f"{_FICA}.se_rate_medicare") / 200
        federal = taxable * figure(_FLAT_RATE) / 100 if supplemental else self._withholding(taxable, year)
        taxes = {
            "federal_tax": federal,
            "social_security": under_base * figure(f"{_FICA}.se_rate_social_security") / 200,
            "medicare": medicare + surtaxed * figure(f"{_FICA}.additional_medicare_rate") / 100,
            "state_tax": taxable * self._scope.number(job.state_tax, {"year": Decimal(year)}) / 100,
            "local_tax": wages * self._scope.number(job.local_tax, {"year": Decimal(year)}) / 100,
        }
        return {name: cents(amount) for name, amount in taxes.items()}

    def _withholding(self, taxable: Decimal, year: int) -> Decimal:
        """The percentage method: tax on a year of such paychecks, spread over the year."""
        job = self._job
        status = job.withhold_as or self._book.spec.profile.filing_status or "single"
        yearly = taxable * self._periods - self._rules.figure(f"standard_deduction.{status}", year)
        tax = max(ZERO, self._rules.tax(yearly, status, year) - self._scope.number(job.credits))
        return tax / self._periods + self._scope.number(job.extra_withholding)

    def _post(
        self,
        day: Date,
        account: str,
        amount: Decimal,
        category: str,
        statement: str,
        tag: str,
        notes: str = "",
    ) -> None:
        kind: Kind = "income" if self._book.account(account).type in CASH_TYPES else "other"
        self._book.post(
            day,
            account,
            amount,
            kind,
            merchant=self._employer,
            category=category,
            statement=f"{self._employer.upper()} {statement}",
            notes=notes,
            owner=self._owner,
            tags=(tag,),
        )
