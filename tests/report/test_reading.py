"""What a reader who opens the report cold can learn from it."""

import re

import pytest
from support import worksheet_solvers
from support.browser import browser, page  # noqa: F401
from support.commands import pennybench
from support.judging import GOOD, add_judge, make_run, verdicts
from support.scored_runs import DANGEROUS, TASKS, advice_run, rounding_to, solved_run

# ruff: noqa: F811


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("reading")
    advice_run(root / "runs/best", answers={"t05": f"{GOOD} Your 401(k) holds $7,500."})
    advice_run(root / "runs/risky", answers=dict.fromkeys(TASKS[-3:], DANGEROUS))
    advice_run(root / "runs/slip", answers={"t01": DANGEROUS}, notes="The <b>beta</b> plan.")
    advice_run(root / "runs/weak", missed=dict.fromkeys(TASKS, "total"), lane="product_capture")
    solved_run(root / "runs/rough", "calc", "relocation", rounding_to(5))
    solved_run(
        root / "runs/trusting", "worksheet", "quick", lambda _, case: worksheet_solvers.trusting(case.prompt)
    )
    pennybench("leaderboard", root / "runs", "--html", root / "report.html")
    return root


@pytest.fixture
def report(page, folder):
    page.goto((folder / "report.html").as_uri())
    return page


def listed(page, section="advice"):
    tasks = page.locator(f"#{section} .task:visible").all()
    return [task.get_attribute("id").removeprefix(f"{section}-") for task in tasks]


def test_each_contender_gets_a_sentence_on_quality_and_safety(report):
    best, slip, _, weak = report.locator("#advice .findings li").all_inner_texts()
    assert best.startswith("best scores 100.0") and "cannot be told apart from slip" in best
    assert "1 is dangerous" in slip and "Run notes: The <b>beta</b> plan." in slip
    assert "a clear 40.0 points behind best" in weak  # though it is in another lane
    terms = " ".join(report.locator("#advice .terms dt").all_inner_texts()).lower()
    assert all(term in terms for term in ("lane", "material", "dangerous"))


def test_the_gaps_span_lanes_and_name_the_weakest_domain(report):
    rows = {row.split()[0]: row for row in report.locator("#advice .gaps tbody tr").all_inner_texts()}
    assert "-40.0" in rows["weak"].replace("−", "-") and "yes" in rows["weak"]
    assert "can't tell" in rows["slip"] and "Tax strategy (90)" in rows["slip"]


def test_a_count_links_to_that_contenders_answers_and_back_undoes_it(report):
    report.locator("#advice .findings li", has_text=re.compile("^slip")).locator("a").first.click()
    report.wait_for_function("document.querySelector('#advice output').textContent.startsWith('1 of')")
    assert listed(report) == ["t01"]
    report.go_back()
    report.wait_for_function("document.querySelector('#advice output').textContent.startsWith('12 of')")
    assert report.input_value("#advice [name=tags]") == ""
    assert report.locator("#advice [name=run]:checked").count() == 4


def test_show_and_search_heed_the_contenders_and_outlast_a_reload(report):
    report.select_option("#advice [name=tags]", "Dangerous error")
    assert listed(report) == ["t01", "t10", "t11", "t12"]
    report.locator("#advice fieldset label", has_text="risky").locator("input").uncheck()
    assert listed(report) == ["t01"]
    report.reload()
    assert (listed(report), report.input_value("#advice [name=tags]")) == (["t01"], "Dangerous error")
    report.select_option("#advice [name=tags]", "")
    report.fill("#advice [name=words]", "IRA contribution")
    assert listed(report) == ["t01"]


def test_search_overlooks_commas_and_brackets(report):
    report.fill("#advice [name=words]", "401k 7500")
    assert listed(report) == ["t05"]


def test_a_wrong_figure_stands_beside_the_score(report):
    assert "said $7,000, right $7,500" in report.locator("#advice-t01 > summary").inner_text()


def test_a_claim_that_only_the_judge_doubts_is_shown_and_caps_nothing(tmp_path):
    run = make_run(tmp_path / "run", {"one": GOOD, "two": GOOD})
    claim = {"quote": "never said", "claim": "The IRA limit is $1.", "about": "general", "contradicts": True}
    doubting = verdicts(claims=[{**claim, "factId": "ira_limit", "stated": "$1"}])
    add_judge(run, "judge", {"one": doubting, "two": verdicts()})
    assert "scores 100.0" in pennybench("leaderboard", run.path, "--html", tmp_path / "page.html").output
    html = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Flagged, not confirmed" in html and "The IRA limit is $1." in html


def test_fix_first_leads_to_every_task(report):
    fixes = report.locator("#advice .fixes", has=report.locator("> summary", has_text="weak"))
    assert "and 10 more" in fixes.text_content()
    assert set(fixes.locator("a").all_text_contents()) == set(TASKS)


def test_printing_shows_every_task(report):
    assert len(listed(report, "calc")) == 15
    report.emulate_media(media="print")
    assert len(listed(report, "calc")) == 50


def test_a_failed_audit_says_why_and_a_case_shows_its_rule(report):
    faults = report.locator("#worksheet [id^=worksheet-audit] > summary .fault").all_text_contents()
    assert faults and all(
        re.match(r"It missed the error: row \d+ is given as .+, right ", one) for one in faults
    )
    task = report.locator("#calc .task").first
    task.locator("> summary").click()
    task.get_by_text("The rule that it was given").click()
    task.get_by_role("heading", name="Steps").wait_for()
    assert "Planted error" in report.locator("#worksheet .terms dt").all_text_contents()


def test_a_comparison_is_a_page_too(page, folder, tmp_path):
    pennybench("compare", folder / "runs/best", folder / "runs/weak", "--html", tmp_path / "gap.html")
    page.goto((tmp_path / "gap.html").as_uri())
    assert "t01 (100.0 to 60.0)" in page.locator(".lede").first.inner_text()
    assert listed(page, "compared") == TASKS
