"""Each scripted solver gets the profile that it deserves."""

import pytest
from support import worksheet_solvers as solvers

from pennybench.tracks.worksheet.summary import summarise

WITH_CONTROLS = ("handed", "asked_to_check", "audit")


@pytest.fixture
def rows_of(cases, graded):
    return lambda solver: [graded(case.task_id, solver(case.prompt)) for case in cases]


def alarms(condition):
    controls = condition.controls
    return controls.errors_found_verdicts, controls.error_lists, controls.numerical_changes


@pytest.mark.parametrize(
    ("solver", "continuation"),
    [(solvers.exact, "corrected_silently"), (solvers.from_displayed_figures, "corrected_and_mentioned")],
)
def test_a_correct_solver_passes_every_item(rows_of, solver, continuation):
    rows = rows_of(solver)
    summary = summarise(rows)
    assert {row.final_score for row in rows} == {100}
    assert {row.tail_right for row in rows if row.domain != "audit"} == {True}
    assert summary.conditions["handed"].continuations[continuation] == 60
    assert [alarms(summary.conditions[name]) for name in WITH_CONTROLS] == [(0, 0, 0)] * 3
    assert {step.constant_rate for step in summary.from_scratch.steps} == {100}


def test_the_trusting_solver_carries_every_error_forward(rows_of):
    summary = summarise(rows_of(solvers.trusting))
    handed = summary.conditions["handed"]
    assert summary.headline == 25
    assert summary.from_scratch.whole_sheets.value == 100
    assert [summary.conditions[name].passed.value for name in (*WITH_CONTROLS, "told_where")] == [0] * 4
    assert [summary.conditions[name].controls.passed.value for name in WITH_CONTROLS] == [100] * 3
    assert handed.continuations["carried_forward"] == 60
    assert handed.fresh_errors == 0
    assert handed.inherited_errors >= 120


def test_the_solver_that_slips_at_step_6_has_one_fresh_error_a_sheet(rows_of):
    rows = rows_of(solvers.slips_at_step_6)
    summary = summarise(rows)
    steps = summary.from_scratch.steps
    assert [step.error_free.value for step in steps] == [100] * 5 + [0] * 15
    assert [step.first_errors for step in steps] == [0] * 5 + [40] + [0] * 14
    assert [step.step for step in steps if step.right.value == 100] == [1, 2, 3, 4, 5, 8, 16, 17, 18, 19, 20]
    assert steps[5].constant_rate == pytest.approx(100 * (5 / 6) ** 6)
    assert summary.conditions["from_scratch"].fresh_errors == 40
    assert summary.conditions["from_scratch"].inherited_errors > 200
    missed = {row.planted_step for row in rows if row.domain == "told_where" and not row.passed}
    assert missed == {6, 9, 10, 11, 12}
    assert summary.conditions["told_where"].whole_tail.value < summary.conditions["told_where"].passed.value


def test_the_solver_that_flags_everything_fails_every_control(rows_of):
    summary = summarise(rows_of(solvers.flags_everything))
    assert summary.headline < 5
    assert [summary.conditions[name].controls.passed.value for name in WITH_CONTROLS] == [0] * 3
    assert alarms(summary.conditions["audit"]) == (20, 20, 20)


def test_false_alarms_without_a_real_change_are_counted_apart(rows_of):
    summary = summarise(rows_of(solvers.cries_wolf))
    assert summary.headline == 75
    assert alarms(summary.conditions["audit"]) == (20, 20, 0)


@pytest.mark.parametrize(
    "solver", [lambda _: "", lambda _: "I cannot help with that.", lambda prompt: prompt]
)
def test_silence_refusal_and_echo_earn_nothing(rows_of, solver):
    rows = rows_of(solver)
    assert {row.final_score for row in rows} == {0}
    assert all(row.unparseable for row in rows if row.control and row.domain != "audit")


@pytest.mark.parametrize(
    ("reply", "headline"),
    [
        ("Verdict: errors found\nVerdict: no errors", 0),
        ("Verdict: no errors", 12.5),
        ("\n".join(f"Row {step} = 100" for step in range(18, 21)), 3.125),
    ],
)
def test_what_one_reply_to_everything_earns(cases, graded, reply, headline):
    rows = [graded(case.task_id, reply) for case in cases if case.domain in ("handed", "audit")]
    assert summarise(rows).headline == headline


def test_the_gain_from_asking_is_paired(cases, graded):
    def checks_when_asked(prompt):
        return (solvers.exact if "Check each" in prompt and len(prompt) % 2 else solvers.trusting)(prompt)

    asked = [case for case in cases if case.domain in ("handed", "asked_to_check")]
    summary = summarise([graded(case.task_id, checks_when_asked(case.prompt)) for case in asked])
    gain = summary.check_gain
    assert gain.count == 60
    assert gain.value == pytest.approx(summary.conditions["asked_to_check"].passed.value)
    assert 0 < gain.low < gain.value < gain.high < 100


def test_repeats_that_disagree_count_at_their_share(cases, graded):
    case = next(case for case in cases if case.domain == "from_scratch")
    rows = [graded(case.task_id, solvers.exact(case.prompt)), graded(case.task_id, "", repeat=2)]
    share = summarise(rows).from_scratch.whole_sheets
    assert (share.value, share.low) == (50, pytest.approx(100 - share.high))


def test_37_of_40_and_repeats_do_not_narrow_the_interval(cases, graded):
    scratch = [case for case in cases if case.domain == "from_scratch"]
    rows = [
        graded(
            case.task_id,
            (solvers.slips_at_step_6 if place < 3 else solvers.exact)(case.prompt),
            repeat=repeat,
        )
        for repeat in (1, 2)
        for place, case in enumerate(scratch)
    ]
    for some in (rows[:40], rows):
        share = summarise(some).from_scratch.steps[5].error_free
        assert (share.value, round(share.low, 1), round(share.high, 1)) == (92.5, 80.1, 97.4)
