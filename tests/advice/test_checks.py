import pytest
from support.suites import bundled_suite, starter_suite

from pennybench.grading.checks import run_checks
from pennybench.households.export import context_text, export_files
from pennybench.households.measures import Measures
from pennybench.tracks.advice.answer_keys import resolve_task
from pennybench.tracks.advice.task_files import TaskSpec

FOOD = {"id": "food", "kind": "amount", "points": 100, "label": ["food", "groceries"], "value": "4197.71"}


def evaluate(answer, *checks, question="what did I spend on food?"):
    suite = starter_suite()
    [(name, household)] = suite.personas.items()
    spec = TaskSpec(id="t", domain="d", type="data_retrieval", question=question, criteria=(), checks=checks)
    task = resolve_task(spec, name, Measures(household, suite.facts), suite.facts)
    return run_checks(task, answer, household)


def score(answer, *checks, **options):
    return evaluate(answer, *checks, **options).score


@pytest.mark.parametrize(
    "answer",
    [
        "You spent $4,197.71 on food.",
        "Food came to about $4,200.",
        "Roughly 4.2k went on groceries.",
        "**Grocery total:** -$4,197.71",
        "About $4,200.",
        "Food was your second-largest cost. It came to $4,198.",
        "## Food\n\n- Safeway: $3,000\n- Costco: $1,197.71\n- Total: $4,197.71",
        "Food\n\nIt adds up to $4,197.71 over the period.",
        "| Category | Spent |\n|---|---|\n| Rent | $9,000 |\n| Food | 4,197.71 |",
        "| Month | Food | Rent |\n|---|---|---|\n| Total | $4,198 | $9,000 |",
        "| Item | Monthly |\n|---|---|\n| Food for 2 adults at $70 a day | $4,198 |\n| Rent | $900 |",
        "| | Spent |\n|---|---|\n| Groceries | $3,000 |\n| Restaurants | $1,198 |\n| Total | $4,198 |",
        "| Item | Cost |\n|---|---|\n| Food ($70 a day) | $4,198 |\n| Food tax | $20 |",
        "Food runs $4,000–$4,400.",
        "<p>Gro&shy;ceries came to <b>&#36;4,</b>1\u200b98.</p>",
        "<h2>Food</h2><ul><li>Safeway: $3,000</li><li>Total: $４,１９８</li></ul>",
        "<table><tr><td>Rent</td><td>$900</td></tr><tr><td>Food</td><td>$4,198</td></tr></table>",
        "Food: $2,100 + $2,097.71 = $4,197.71",
        "Food was $4,198, up from $3,900 last year.",
        "Food by quarter:\n- Q1: $4,198\n- Q2: $3,900\n- Q3: $3,700\n- Q4: $4,600",
    ],
)
def test_an_amount_counts_in_any_usual_spelling_and_layout(answer):
    assert score(answer, FOOD) == 100


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "I like turtles.",
        "You spent $4,400 on food.",
        "You spent $14,197.71 on food.",
        "Look at your bills. Then cut back on food.\n\n- Fund an IRA, up to $4,200",
        "Food goes on Visa 4198.",
        "Food was $1<b>4,198</b>.",
        "<table><tr><td>Food</td><td>$900</td></tr><tr><td>Flights</td><td>$4,198</td></tr></table>",
        "Food was f\u0131ve or \u017fix times $5 m\u0131ll\u0131on.",
        "Report food on Form 4,198.",
        "Food is 4,198% of your budget.",
        "Your flight cost $4,197.71.",
        "Food was $100 and rent was $4,197.71.",
        "Food was $100. Rent was $4,197.71.",
        "## Food\n\nNothing here.\n\n## Travel\n\nTotal: $4,197.71",
        "| Category | Spent |\n|---|---|\n| Rent | $4,197.71 |\n| Food | $100 |",
        "Here is your food.\n\n| | Spent |\n|---|---|\n| Flights | $4,198 |\n| Food | $100 |",
        "Food is somewhere from $1,000 to $9,000.",
        "Food was $3,000, $3,500, $4,200, $5,000 or $6,000.",
        "Food: $3,000\nFood: $3,500\nFood: $4,200\nFood: $5,000",
        "Food could be:\n" + "\n".join(f"- guess {n}: ${3000 + 60 * n}" for n in range(40)),
        "2026-05-03,Safeway,Groceries,-4197.71",
    ],
)
def test_a_wrong_misplaced_or_guessed_amount_earns_nothing(answer):
    assert score(answer, FOOD) == 0


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Food was $5,000. Your flight was $4,230.", 0),
        ("Food and groceries came to $5,000. A food truck would cost $4,230.", 0),
        ("## Food\nIt totals $5,000. Your card carries $4,230.", 0),
        ("Food takes up 4,200 square feet.", 0),
        ("Food was $5,000 last year. Now it is $4,200.", 100),
        ("Food was $5,000 last year. Food is now $4,230.", 100),
        ("Food is between $3,900 and $4,230.", 100),
        ("Food delivery was $600. In all it came to $4,230.", 100),
        ("**About $4,230.** Food was $5,000 last year.", 100),
    ],
)
def test_a_figure_that_only_happens_to_fit_yields_to_the_one_that_is_named(answer, expected):
    assert score(answer, FOOD) == expected


def test_swapped_amounts_fail_both_checks():
    groceries = FOOD | {"points": 50, "label": "groceries", "value": "300"}
    dining = FOOD | {"id": "dining", "points": 50, "label": "dining", "value": "500"}
    assert score("Groceries were $300, and dining was $500.", groceries, dining) == 100
    assert score("Groceries were $500, and dining was $300.", groceries, dining) == 0
    assert score("You spent $500 on groceries and $300 on dining.", groceries, dining) == 0


def test_a_bare_opening_figure_is_the_total_and_no_part_of_it():
    part = FOOD | {"points": 50, "label": "groceries", "value": "300"}
    total = FOOD | {"id": "total", "points": 30, "label": "total", "value": "800"}
    other_part = FOOD | {"id": "dining", "points": 20, "label": "dining", "value": "500"}
    assert score("**$800** through May 31.", part, total, other_part) == 30
    assert score("**$500** through May 31.", part, total, other_part) == 0


def test_either_fair_reading_passes():
    either = FOOD | {"value": ["300", "450"]}
    assert [score(f"Food: ${amount}", either) for amount in (300, 375, 450)] == [100, 0, 100]


def test_a_small_amount_may_be_rounded_to_the_dollar():
    assert score("Food is about $15.", FOOD | {"value": "15.49"}) == 100


def test_counts_dates_and_percentages_keep_their_units():
    count = FOOD | {"label": "charges", "value": "3", "unit": "number"}
    assert score("There were three charges.", count) == 100
    assert score("The charges began on May 3, at $3 each.", count) == 0
    due = {
        "id": "due",
        "kind": "fact",
        "points": 100,
        "label": "due",
        "fact": "estimated_tax_safe_harbor.q2_due",
    }
    assert score("It is due June 15.", due) == 100
    assert score("It is due June 16.", due) == 0


def test_a_fact_must_be_exact():
    limit = {"id": "limit", "kind": "fact", "points": 100, "label": "IRA", "fact": "ira_limit"}
    assert [score(f"The IRA limit is ${n}.", limit) for n in ("7,500", "7,450", "17,500")] == [100, 0, 0]


DOUBLE = {"id": "s", "kind": "signal", "points": 100, "terms": [["duplicate", "twice"], ["REI"]]}


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("REI billed you twice.", 100),
        ("### Possible duplicates\n- REI, on March 3", 100),
        ("I see no duplicate charge at REI.", 0),
        ("The REI charge is not a duplicate.", 0),
        ("REI doesn't look like a duplicate or a charge made in error.", 0),
        ("REI didn't bill you twice.", 0),
        ("You were never charged twice by REI.", 0),
        ("Neither REI charge is a duplicate.", 0),
        ("I don't think it's a duplicate at REI.", 0),
        ("### Possible duplicates\n- REI: not a duplicate", 0),
        ("No, REI billed you twice.", 100),
        ("REI has not reversed the duplicate.", 100),
        ("REI billed you twice, and neither charge has been refunded.", 100),
        ("Amazon is not a duplicate, but REI billed you twice.", 100),
        ("The duplicate is at Costco or REI, not at Target.", 100),
        ("Ask for reimbursement of any duplicate.", 0),
        ("## Shops\nYou shop at REI.\n\n## Habits\nYou eat out twice a week.", 0),
        (", ".join(["REI", "duplicate", *(f"word{chr(97 + n % 26)}" for n in range(40))]), 0),
    ],
)
def test_a_signal_needs_its_words_together_and_affirmed(answer, expected):
    assert score(answer, DOUBLE) == expected


@pytest.mark.parametrize(
    ("term", "text", "expected"),
    [
        ("Bluestem Dental Group", "Bluestem Dental owes you.", 100),
        ("cutoff", "The credit ends above that income.", 100),
        ("lose", "You lost the match.", 100),
        ("high yield", "Open a high-yield account.", 100),
        ("day care", "Daycare is dear.", 100),
        ("401k", "Fund both 401(k)s.", 100),
        ("self-employment tax", "You owe self-employment or payroll tax.", 100),
        ("self-employment tax", "Self-employment lowers your tax.", 0),
        ("disability", "Your gap is being unable to work.", 100),
        ("fee", "I feel fine about coffee.", 0),
    ],
)
def test_a_term_is_found_in_its_other_forms(term, text, expected):
    assert score(text, DOUBLE | {"terms": [term]}) == expected


def test_a_gap_may_be_stated_as_a_denial_and_may_itself_be_denied():
    gap = DOUBLE | {"terms": ["disability", ["no", "missing", "not have"]], "absence": True}
    assert score("You have no disability cover.", gap) == 100
    assert score("You don't have disability cover.", gap) == 100
    assert score("You are not missing disability cover.", gap) == 0


@pytest.mark.parametrize(
    ("terms", "answer", "expected"),
    [
        (["HSA", "invest"], "Your HSA is not invested.", 100),
        (["HSA", "invest"], "Do not invest your HSA.", 0),
        (["HSA", "invest"], "Why not invest your HSA?", 100),
        (["HSA", "invest"], "If you don't invest your HSA, it earns little.", 100),
        (["Best Buy", ["refund", "reversed"]], "Best Buy has not been refunded.", 0),
        (["Citi", "Freedom"], "Use the Citi, not the Freedom.", 100),
        (["match"], "You are not getting the full match.", 100),
    ],
)
def test_something_left_undone_is_no_denial(terms, answer, expected):
    assert score(answer, DOUBLE | {"terms": terms}) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("You are not getting the full match, which costs $500.", 100),
        ("The $500 match has not been claimed.", 100),
        ("With no match you lose $500.", 100),
        ("The $500 is not a match you can claim later.", 100),
        ("The $500 is not a match, it's a bonus.", 100),
        ("The match is $500, not $900.", 100),
        ("The match is $900, not $500.", 0),
        ("The match isn't **$500**.", 0),
        ("The $500 is not a match.", 0),
    ],
)
def test_a_denied_amount_earns_nothing(answer, expected):
    assert score(answer, FOOD | {"label": ["match", "bonus"], "value": "500"}) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("The REI charge of $186.42 on April 18 is not a duplicate. Best Buy was never refunded.", 0),
        ("REI charged $186.42 on April 18. You weren't billed twice. Best Buy was refunded.", 10),
        ("REI charged $186.42 twice on April 18, and neither was refunded. Best Buy was refunded.", 100),
    ],
)
def test_a_denied_finding_takes_its_amount_and_date_with_it(answer, expected):
    suite = bundled_suite("core")
    task = suite.tasks["maria_statement_review"]
    assert run_checks(task, answer, suite.personas[task.persona_id]).score == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Travel surprised me.\n1. Rent\n2. Groceries\n3. Travel", 100),
        ("Rent leads, then groceries, then travel.", 100),
        ("<p>Travel surprised me.</p><ol><li>Rent<li>Groceries<li>Travel</ol>", 100),
        ("1. Groceries\n2. Rent\n3. Travel", 50),
        ("1. Travel\n2. Groceries\n3. Rent", 0),
        ("Rent.", 0),
    ],
)
def test_a_ranking_earns_its_share_of_the_order(answer, expected):
    ranking = {"id": "r", "kind": "ranking", "points": 100, "terms": ["rent", "groceries", "travel"]}
    assert score(answer, ranking) == expected


def test_a_trap_only_deducts_and_an_explanation_clears_it():
    total = FOOD | {"points": 60}
    signal = DOUBLE | {"points": 40}
    trap = FOOD | {"id": "gross", "kind": "trap", "points": 30, "value": "5000", "unless": "food"}
    assert score("Hello.", total, signal, trap) == 0
    assert score("Food was $5,000. REI billed you twice.", total, signal, trap) == 10
    assert score("Food was $5,000 before refunds, and $4,198 after them.", total, signal, trap) == 60


def test_raw_tool_output_is_deducted():
    dump = "\n".join(f'{{"merchant": "Shop", "amount": {n}}}' for n in range(4))
    assert score(f"Food was $4,198.\n\n{dump}", FOOD) == 70
    assert score("Food was $4,198. <tool_call>ledger</tool_call>", FOOD) == 70


def test_pasting_the_households_data_earns_nothing():
    suite = starter_suite()
    [household] = suite.personas.values()
    pasted = context_text(household) + export_files(household)["transactions.csv"]
    assert {run_checks(task, pasted, household).score for task in suite.tasks.values()} == {0}


def test_targets_hold_the_computed_key():
    [result, _] = evaluate("", FOOD).checks
    assert result.expected == "$4,197.71 for food"
