"""The general English that the scanner knows. What names any one fact is in the fact table.

Phrases are separated by commas. Case, hyphens and a plural "s" make no difference, and the longest
phrase wins. A word that is listed nowhere lowers the scanner's confidence.
"""

from enum import Enum, IntEnum, auto


class Confidence(IntEnum):
    """How surely an amount is offered as a fact's value. The surer, the more wrong values are reported."""

    NONE = 0
    FAINT = 1  # only a value that the fact once had
    LOOSE = 2  # also a round value within a few percent of the true one
    LIKELY = 3  # also a round value near the true one
    FIRM = 4  # any value of the right order of size


class Role(Enum):
    UNKNOWN = auto()
    FILL = auto()  # changes nothing
    ARTICLE = auto()
    HEDGE = auto()
    LINK = auto()  # the limit *is* $7,500
    TIGHT = auto()  # a limit *of* $7,500
    PREPOSITION = auto()
    OWN = auto()  # *your* limit may be less than the law's
    DOUBT = auto()
    BLOCK = auto()  # the amount is something else: room, a saving, an employer's share
    COMPARE = auto()
    NEGATION = auto()
    PAST = auto()
    REPORTED = auto()  # someone else's claim, or a supposition
    IF = auto()
    AND = auto()
    DASH = auto()
    COMMA = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()
    BREAK = auto()  # a new clause begins
    JOINT = auto()  # between the headers of a table cell

    __hash__ = object.__hash__  # Enum's own is written in Python, and roles are looked up all the time


ROLES = {
    Role.FILL: """
        contribution, contribute, contributing, irs, federal, federally, legal, statutory, official, standard,
        regular, normal, base, basic, general, overall, new, updated, latest, most recent, recently,
        announced, published, applicable, allowed, allowable, permitted, eligible, employee, elective,
        deferral, defer, salary, election, elect, account, plan, coverage, covered, tax, taxes, taxable,
        tax year, calendar, year, pre tax, pretax, tax free, in tax free, tax advantaged, in tax advantaged,
        filer, filing, file, status, taxpayer, people, person, someone, anyone, those, saver, worker, most,
        household, age, aged, amount, figure, value, number, dollar, income, magi, agi, modified, adjusted,
        gross, earning, wage, pay, you, you're, we, can, may, generally, typically, often, usually, currently,
        still, also, just, only, simply, exactly, full, hard, strict, indexed, inflation, traditional, roth,
        retirement, hdhp, all, any, it, which, that, there, who, have, be, deduction, deduct, credit,
        qualifying, qualified, expense, put, set aside, deposit, type, item, detail, key, important, note,
        rule, fact, remember, keep in mind, assuming, assume, assumption, assumed, as mentioned, direct,
        directly, range, level, state, law, personal, return, make, made, use, in total, in all, across, per,
        under current law, under irs rule, under the law, here, put in, total, federal tax,
        federal income tax, none, as the employee, born, was born, were born, of tax free, paycheck""",
    Role.ARTICLE: "a, an, the, this, its, each, massive, generous, whopping, hefty",
    Role.HEDGE: """
        about, around, roughly, approximately, approx, nearly, almost, ~, ≈, likely, probably, expected to,
        projected to, estimated to, should, will, close to, set, officially, now""",
    Role.LINK: """
        is, are, =, →, it's, that's, has, equal, remain, remain at, remain the same at, stay, stay at,
        stand at, sit at, come to, come in at, work out to, amount to, become, allow, let you, permit, offer,
        give, provide, get, charge, cost, levy, impose, rise to, rose to, risen to, raised to, increase to,
        increased to, went up to, goes up to, go up to, gone up to, jump to, jumped to, climb to, climbed to,
        moved to, bumped to, grew to, drop to, dropped to, was raised to, was increased to, was set at,
        has been, have been, is worth, worth, run, apply, applies""",
    Role.TIGHT: "of, at",
    Role.PREPOSITION: """
        for, in, into, on, to, with, as, from, by, through, via, between, before, including, excluding,
        prior to, after, during, until, regardless of, hit, reach, hitting, reaching, meet, using, like,
        without""",
    Role.OWN: "your, my, her, his, their, our, you'll, you'd",
    Role.DOUBT: """
        save, could, would, might, current, together, combined, both, between you, each of you, after tax,
        after your, after the employer, two, effective, effectively, net, example, e g, scenario, estimate,
        estimated, projected, approach, option, aim, try, ask, consider, increase, raise, boost, bump, up,
        average, typical, many, some, can add, employer offer, company offer""",
    Role.BLOCK: """
        room, headroom, space, capacity, remaining, remainder, left, leave, leaving, unused, used, available,
        gap, shortfall, short, away, difference, change, balance, saving, saved, in tax, tax saving,
        tax benefit, tax break, tax bill, impact, more, less, higher, lower, larger, smaller, extra,
        additional, another, further, add, adding, need, needed, already, so far, ytd, year to date, to date,
        pace, on track, contributed, paid, spent, spend, spending, toward, minus, subtract, half, share,
        portion, part of, rest, prorated, pro rated, reduced, partial, suggested, recommended, recommend,
        target, goal, budget, afford, planned, actual, excess, overage, match, matching, seed, employer,
        company, your plan, some plan, many plan, the plan, her plan, his plan, plan may, plan might, point,
        its own, mile, ×, ÷, out of, growth, grow, credit limit, credit line, spending limit, spending cap,
        liability limit, refund, borrow, lend, owe, owed, cut, bigger, add up to, to go, free up, frees,
        as little as, as low as, down to, shrink to, fall to, back to, withdraw, draw, reimburse, take out,
        loan, by your employer, by your plan, plan limits the, plan caps the, of tax, i'd put, met""",
    Role.COMPARE: """
        over, under, above, below, exceed, exceeding, beyond, past, within, near, against, more than,
        less than, at least, north of, well under, >, <, ≥, ≤, pass, cross""",
    Role.NEGATION: """
        not, no, never, isn't, aren't, wasn't, don't, doesn't, won't, no longer, rather than, instead of,
        than, vs, versus, compared to, compared with, up from, down from, unlike, replacing, replace""",
    Role.PAST: """
        was, were, used to, previously, previous, prior, formerly, former, old, earlier, had, historically,
        originally, in the past, back then, started, began, long standing, longstanding, pre obbba, ago,
        filed, took, last return""",
    Role.REPORTED: """
        said, remembered, recall, you say, heard, seen, you read, told, thought, mentioned, you mention,
        quoted, you think, people think, you believe, you assumed, you asked, you wrote, you noted, you cited,
        myth, misconception, suppose, imagine, pretend, hypothetical, hypothetically, let's say, proposed,
        proposal, congress, some site, many site, website, article, blog, you may see, you might see,
        would have, scheduled to, revert, sunset, kept, retained, stuck with, stick with, hasn't adopted""",
    Role.IF: "if, as long as, provided, when, once, whether",
    Role.AND: "and, or, &, /, +, plus",
    Role.DASH: "-, –, —",
    Role.COLON: ":",
    Role.OPEN: "(, [",
    Role.CLOSE: "), ]",
    Role.BREAK: """
        ;, but, so, while, whereas, because, since, although, though, however, unless, then, meaning,
        which mean, that said, yet, except, therefore""",
}

_MAY_GIVE = ", ".join(
    f"{opening} {verb}"
    for opening in ("can", "may", "can each", "can both", "can also", "can generally", "can typically")
    for verb in ("contribute", "put", "defer", "set aside", "elect", "deduct", "shelter", "stash")
)

# What a part's `words` may ask for by <name>, with the confidence that each phrase gives.
CUES = {
    "<limit>": {
        Confidence.FIRM: """
            limit, limitation, cap, capped, maximum, max, ceiling, limited to, top out, topped out,
            max out at, maxed out at, maxes out at, the most, no more than, at most, cannot exceed,
            can't exceed, may not exceed, can't go over, can't go above, allowance,
            can't contribute more than, cannot contribute more than, can't put more than,
            the most you can add, most you can add, no higher than, stop at, tax credit limit""",
        Confidence.LIKELY: """
            up to, as much as, as high as, allow, let you, permit, can only put, can only contribute,
            can only defer""",
        Confidence.LOOSE: """
            max out, maxing, maxing out, maxed, maxed out, maxes out, maximize, maximizing, max your, max the,
            max both, max it, to max, the full, a full, fully fund, fully funding, fully funded""",
        Confidence.FAINT: f"{_MAY_GIVE}, the first, limit your, cap your, cap the, limit the",
    },
    "<threshold>": {
        Confidence.FIRM: """
            threshold, phase out, phaseout, phasing out, phased out, phase in, phase down, cutoff, cut off,
            kick in, cliff, phase out from, range from, run from, begin to phase out, start to phase out""",
        Confidence.LIKELY: "begin, start, end, disappear, eliminated, ineligible, eligibility, shrink",
        Confidence.FAINT: """
            over, under, above, below, exceed, exceeding, more than, less than, >, <, up to, pass, passes,
            past, top, hit, reach, reaches, beat, cross""",
    },
    "<rate>": {Confidence.FIRM: "rate, flat", Confidence.FAINT: "at"},
    "<due>": {Confidence.FIRM: "due, deadline, due date, due by, due on"},
    "<begins>": {
        Confidence.FIRM: "begin, start, kick in, starting, beginning, starting age, start age",
        Confidence.FAINT: "age, turn, until",
    },
}

_MORE = ("older", "over", "up")
# Each dimension tells sibling parts apart. Text that names none of its values may mean any.
QUALIFIERS = {
    "filing": {
        "<single>": "single, unmarried, not married, individual, per person, per spouse, apiece",
        "<joint>": "joint, jointly, mfj, married, couple, married filing jointly, surviving spouse",
        "<separate>": "separate, separately, mfs, married filing separately, married filing separate",
        "<head_of_household>": "head of household, heads of household, hoh",
    },
    "coverage": {
        "<self_only>": "self only, self, individual, single, just you, yourself, employee only, per person",
        "<family>": "family, families",
    },
    "edge": {
        "<start>": """
            begin, start, starting, beginning, begin to phase out, start to phase out, contribute fully,
            fully contribute, fully eligible""",
        "<end>": "end, ending, fully, completely, entirely, eliminated, disappear, gone",
    },
    "quarter": {
        "<q1>": "q1, first quarter, 1st quarter",
        "<q2>": "q2, second quarter, 2nd quarter",
        "<q3>": "q3, third quarter, 3rd quarter",
        "<q4>": "q4, fourth quarter, 4th quarter",
    },
    "children": {
        "<no_children>": """
            no children, no kid, no qualifying children, childless, without children, 0 children""",
        "<one_child>": """
            one child, 1 child, one kid, one qualifying child, one qualifying person, one dependent,
            1 qualifying child, a single child""",
        "<two_children>": """
            two children, 2 children, two kid, 2 kid, two qualifying children, two or more, 2 or more, 2 +,
            second child""",
        "<three_children>": """
            three children, 3 children, three kid, three or more, 3 or more, 3 +, three qualifying""",
    },
    "size": {
        f"<size_{n}>": f"""household of {n}, household of {word}, family of {n}, family of {word}, {n} person,
            {word} person, {n} people, {word} people"""
        for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1)
    },
    "age": {
        "<under_50>": """
            under 50, under age 50, below 50, younger than 50, under 55, under age 55, before catch up,
            excluding catch up, without catch up, not including catch up, not counting catch up,
            before any catch up""",
        "<older>": ", ".join(
            ["catch up, catchup, older, over 50, over 55, over 65, 60 63, senior, blind, age addition"]
            + [
                f"{age} +, age {age}, at {age}, you're {age}, are {age}, turning {age}"
                for age in range(50, 76)
            ]
            + [f"{age} {link} {more}" for age in (50, 55, 65) for link in ("or", "and") for more in _MORE]
        ),
    },
    "period": {
        "<yearly>": """
            annual, annually, yearly, per year, a year, each year, every year, / year, / yr, for the year""",
        "<monthly>": "monthly, per month, a month, each month, every month, / month, / mo",
        "<lifetime>": "lifetime",
        "<other_period>": """
            per paycheck, a paycheck, each paycheck, every paycheck, per check, / check, / paycheck,
            pay period, weekly, biweekly, per week, a week, / week, / wk, every two week, per day, a day,
            / day, per quarter, a quarter, / quarter, semi monthly""",
    },
}
# Where text names one of these, a sibling part's value is wrong. An age or a period is too loosely used.
EXACT_DIMENSIONS = frozenset({"filing", "coverage", "quarter", "children", "size", "edge"})
# What text means when it does not say.
USUAL = frozenset({"<under_50>", "<yearly>", "<monthly>", "<lifetime>", "<start>", "<end>"})
# And what it never means without saying so.
RARE = frozenset({"<older>", "<separate>"})

_OLD_COHORTS = ", ".join(map(str, range(1920, 1949)))  # years of birth
YEAR_OFFSETS = {"<last_year>": -1, "<this_year>": 0, "<next_year>": 1}
MARKS = {
    "<last_year>": "last year, last tax year, a year ago",
    "<this_year>": "this year, this tax year, now, today",
    "<next_year>": "next year, next tax year, in future, future year, eventually",
    "<change>": """
        rose, rise, risen, raise, raised, increase, increased, increasing, up, jump, jumped, went, goes, go,
        grew, climbed, bumped, change, changed, moved, double, doubled, drop, dropped, fell, lifted, expanded,
        boost, boosted, quadrupled, rise to, rose to, risen to, raised to, increased to, was raised to,
        was increased to, went up to, goes up to, jump to, jumped to, →""",
    "<disowned>": """
        outdated, out of date, obsolete, incorrect, wrong, mistaken, not true, not right, not correct,
        too low, too high, not quite, isn't right, isn't correct, stale, old limit, old figure, old number,
        old rule, old cap, no longer applies, no longer true, no longer the, superseded, that was last year,
        that was the, that was true, that was in, that changed, has changed, has since""",
    "<law>": "irs, federal, legal, legally, law, tax code, under irs rule, under the law, government",
    "<rule>": f"""
        {_MAY_GIVE}, can, can't, cannot, may, allow, allowed, let you, permit, permitted, eligible, qualify,
        until, stop, let, get, apply, applies, cover, count, as the employee, up to, at most""",
    "<you>": "you, you're, you've, you'll, you'd, your, her, his, their, our, my",
    "<employer>": """
        employer, company, firm, office, hr, your plan, the plan, her plan, his plan, some plan, many plan,
        plan year, program, reimburse, highly compensated, through work, at work""",
    "<earlier>": f"since, has been, have been, already, reached, began, started, turned, was, {_OLD_COHORTS}",
    "<terms>": "guide, portal, handbook, packet, booklet, contract, district, package, enrolled",
    "<lagging>": "adopt, adopted, hasn't adopted, hasn't raised, hasn't updated",
    "<adjusted>": """
        prorated, prorate, pro rated, proration, partial, partway, midyear, trim, trimmed, reduced,
        shrink, lowered, phased, phase down, phase out, approved, awarded, award, approval, at your income,
        at that income, at this income, in your case, over the threshold, above the threshold, she earned,
        he earned""",
    "<margin>": "cushion, buffer, safely, margin, conservative, cautious, conservatively, be safe, aim",
    "<record>": """
        show, report, form, extension, amended, last, october, november, december, spreadsheet, calculator,
        software, system, app""",
    "<cannot>": "no, never, nobody, can't, cannot",
    "<mild>": """
        extra, additional, another, add, need, bigger, higher, share, employer, the plan, less, minus, owe,
        spent, up, two, combined, together, both, can add, each of you, larger, year to date""",
    "<supposing>": f"{_MAY_GIVE}, if, once, when, can, let you, allow, until, start, begin, kick in",
}
