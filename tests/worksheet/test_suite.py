import json
import re
from collections import Counter
from decimal import Decimal

import pytest
from support.scoring import problems_of, results_of

from pennybench.base.errors import InputError
from pennybench.base.files import bundled
from pennybench.pipeline.results import read_results
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import Contender, Manifest
from pennybench.tracks.worksheet.generation import draw_issuers
from pennybench.tracks.worksheet.prompts import CHECK_SENTENCE
from pennybench.tracks.worksheet.sheets import Planted
from pennybench.tracks.worksheet.suite import WorksheetSuite, load_suite, open_suite

LANE = "full_context_baseline"
HINTS = re.compile(
    r"error|check|plausib|wrong|mistak|verif|audit|correct|review|valid|careful|trust|sanity|accura|right|flag",
    re.I,
)


def test_the_public_suite_is_the_same_everywhere(suite):
    assert suite.identity.case_hash == "eda9f615c47da73564b8e39d802c299f02945e307ba450d62a0befaa03be3901"


def test_a_variant_has_other_issuers():
    public, private = (load_suite("quick", variant) for variant in (0, 1))
    assert private.identity.case_hash != public.identity.case_hash
    assert not {case.text for case in public.cases(LANE)} & {case.text for case in private.cases(LANE)}


def test_400_issuers_are_in_range_and_inside_their_covenants(suite):
    book = suite.stored.book
    issuers = list(draw_issuers(book, 400, "2026/0"))
    assert len({tuple(issuer.inputs.values()) for issuer in issuers}) == 400
    assert issuers[0] == suite.stored.issuers[0]
    for issuer in issuers:
        assert 150 <= issuer.inputs["Revenue"] <= 1200
        assert issuer.inputs["Covenant"] > book.solve(issuer.inputs)[5]


def test_the_shape_of_the_suite(suite, cases):
    assert [rule.label for rule in suite.stored.book.rules[5:8]] == [
        "Cash interest",
        "Interest cover",
        "Covenant headroom",
    ]
    assert len(suite.stored.book.rules) == 20
    assert Counter(case.domain for case in cases) == {
        "from_scratch": 40, "handed": 80, "asked_to_check": 80, "audit": 80, "told_where": 60,
    }  # fmt: skip
    items = [sheet for sheet in suite.sheets.values() if sheet.issuer.planted]
    assert Counter(sheet.error_class for sheet in items) == {
        "impossible": 20,
        "implausible": 20,
        "silent": 20,
    }
    for sheet in items:
        assert abs(sheet.issuer.planted.value / sheet.true[sheet.issuer.planted.step] - 1) >= Decimal("0.19")
    assert problems_of(suite) == []


@pytest.mark.parametrize(
    ("step", "factor", "expected"),
    [
        (6, "-1", "impossible"),
        (6, "10", "implausible"),  # year-end cash turns negative later, but the first bound decides
        (6, "0.8", "silent"),
        (1, "10", "impossible"),
    ],
)
def test_the_first_bound_broken_gives_the_class(suite, step, factor, expected):
    sheet = suite.sheets["issuer_001"]
    chain = sheet.book.solve(sheet.issuer.inputs, {step: sheet.true[step] * Decimal(factor)})
    assert sheet.book.classify(sheet.issuer.inputs, chain) == expected


def test_unhinted_prompts_mention_no_errors_checking_or_plausibility(cases):
    for case in cases:
        hinted = case.domain not in ("from_scratch", "handed")
        assert bool(HINTS.search(case.task_id + case.prompt + case.question)) == hinted


def test_asking_to_check_adds_one_sentence(suite, cases):
    prompts = {(case.domain, suite.tasks[case.task_id].issuer): case.prompt for case in cases}
    for (condition, issuer), prompt in prompts.items():
        if condition == "asked_to_check":
            assert prompt.replace(" " + CHECK_SENTENCE, "") == prompts["handed", issuer]


def test_ids_and_lengths_do_not_give_controls_away(suite):
    handed = [suite.sheets[task.issuer].issuer for task in suite.tasks.values() if task.condition == "handed"]
    assert {issuer.handed_rows for issuer in handed if not issuer.planted} == {
        issuer.handed_rows for issuer in handed if issuer.planted
    }
    assert all(any(not issuer.planted for issuer in handed[start : start + 20]) for start in range(0, 80, 20))
    assert all(re.fullmatch(rf"{task.condition}_\d\d", task.id) for task in suite.tasks.values())


def test_every_reference_is_right(suite, graded):
    assert {graded(task_id, suite.reference(task_id)).final_score for task_id in suite.tasks} == {100}


def test_validation_finds_an_error_too_small_to_count(suite):
    value = suite.sheets["issuer_001"].true[6] * Decimal("1.1")
    planted = Planted(step=6, value=value, mistake="dropped_term")
    issuer = suite.stored.issuers[0].model_copy(update={"planted": planted, "handed_rows": 6})
    problems = problems_of(WorksheetSuite(suite.stored.model_copy(update={"issuers": (issuer,)})))
    assert "the planted value is less than 19% off" in [problem.message for problem in problems]


def test_a_run_is_scored_from_its_own_folder(tmp_path):
    suite = load_suite("quick", 0)
    manifest = Manifest(
        suite=suite.identity, contender=Contender(label="script", provider="manual"), lane=LANE
    )
    run = RunFolder.create(tmp_path, manifest, suite)
    unanswered, cut_off, *rest = suite.tasks
    common = {"provider": "script", "mode": LANE}
    run.write_capture(Capture(task_id=cut_off, response="", flag="cut_off", reasoning="Let me see", **common))
    for task_id in rest:
        run.write_capture(Capture(task_id=task_id, response=suite.reference(task_id), **common))

    results = results_of(run)
    results.write(run.results_folder)
    summary = json.loads(results.files["worksheet-summary.json"])
    assert [hole.task_id for hole in results.card.holes] == [unanswered]
    assert (summary["headline"], summary["cutOff"], summary["unparseable"]) == (100, 1, 1)
    assert results.rows[0].reasoning == "Let me see"
    assert read_results(run, run.results_folder).rows == results.rows
    with pytest.raises(InputError, match="scored by arithmetic"):
        results_of(run, suite, policy="pennybench-1")


def test_a_newer_format_and_a_lane_without_meaning_are_refused(suite, tmp_path):
    (tmp_path / "worksheet.json").write_text('{"formatVersion": 99}')
    with pytest.raises(InputError, match="newer"):
        open_suite(tmp_path)
    with pytest.raises(InputError, match="full_context_baseline"):
        suite.cases("no_context_baseline")
    with pytest.raises(InputError, match="core, quick"):
        load_suite("nowhere", 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("formula: Debt - Cash", "formula: Debt - Csh", "NetDebt uses Csh"),
        ("formula: Debt - Cash", "formula: Debt @ Cash", "rules.yaml: .*not part of the expression language"),
        ("formula: Debt - Cash", "formula: (Debt - Cash", "not a valid expression"),
        ("formula: Debt - Cash", "formula: Debt / 0", "divides by zero"),
        ("symbol: Margin", "symbol: Cash", "defined twice"),
        ("symbol: Margin", "symbol: Margin", "Raise `issuers`"),
    ],
)
def test_bad_rules_name_the_cause(tmp_path, old, new, message):
    rules = (bundled("tasks") / "worksheet" / "rules.yaml").read_text("utf-8")
    (tmp_path / "rules.yaml").write_text(rules.replace(old, new), "utf-8")
    (tmp_path / "mine.yaml").write_text("rules: rules.yaml\nissuers: 2\n")
    with pytest.raises(InputError, match=message):
        load_suite(str(tmp_path / "mine.yaml"), 0)


def test_typographic_spaces_and_signs_read_as_plain_ones(tmp_path):
    rules = (bundled("tasks") / "worksheet" / "rules.yaml").read_text("utf-8")
    typeset = rules.replace("Revenue - COGS", "Revenue – COGS").replace("opening cash", "opening\u00a0cash")
    (tmp_path / "rules.yaml").write_text(typeset, "utf-16")
    (tmp_path / "mine.yaml").write_text(
        "{rules: rules.yaml, from_scratch: 1, items_per_class: 1, controls: 1}"
    )
    assert load_suite(str(tmp_path / "mine.yaml"), 0).stored.book == load_suite("quick", 0).stored.book
