import re

import pytest
from support import worksheet_solvers
from support.browser import browser, page  # noqa: F401
from support.commands import invoke
from support.judging import GOOD
from support.scored_runs import advice_run, rounding_to, solved_run

from pennybench.document.parts import Item
from pennybench.report.html.answers import answer_html

# ruff: noqa: F811

MARKUP = f"""{GOOD}

<script>document.title = "ran"</script><img src="pixel.png" onerror="document.title = 'ran'">
</div></details><style>body {{ display: none }}</style>

[click](javascript:document.title='ran') ![chart](https://example.invalid/chart.png) [IRS](https://example.invalid/)

| Shop | Total |
| --- | --- |
| **Corner** | `<b>` |
"""


@pytest.fixture(scope="module")
def report(runs, tmp_path_factory):
    root = tmp_path_factory.mktemp("page")
    advice_run(root / "markup", answers={"t02": MARKUP}, label="<i>markup</i>")
    solved_run(root / "rough", "calc", "relocation", rounding_to(5))
    solved_run(
        root / "trusting",
        "worksheet",
        "quick",
        lambda _, case: worksheet_solvers.trusting(case.prompt),
        reasoning="Row <6> is given.",
    )
    invoke("leaderboard", root, runs / "risky", runs / "partial", "--html", root / "report.html")
    return (root / "report.html").as_uri()


def marked(answer, *quotes):
    html = answer_html(answer, [Item("good", "", quote=quote, key="1") for quote in quotes])
    return re.findall(r"<mark[^>]*>(.*?)</mark>", html)


@pytest.mark.parametrize(
    ("answer", "quote", "expected"),
    [
        ("You spent **$412.50** in May.", "spent $412.50 in may", ["spent ", "$412.50", " in May."]),
        ("Not $17,500 but $7,500.", "$7,500", ["$7,500."]),
        ("It’s 4% – fine", "It's 4%", ["It’s 4%"]),
        ("1. Pay it\n2. Close it", "1. Pay it 2. Close it", ["Pay it", "Close it"]),
        ("Pay the card, wait, then save.", "Pay the card ... then save", ["Pay the card,", "then save."]),
        (
            "See [the IRS](https://example.invalid/a) now",
            "[the IRS](https://example.invalid/a) now",
            ["the IRS", " now"],
        ),
        ("a < b & c", "a < b", ["a &lt; b"]),
        ("Nothing like it.", "something else", []),
    ],
)
def test_a_quote_is_marked_through_markdown(answer, quote, expected):
    assert marked(answer, quote) == expected


def test_overlapping_quotes_lose_no_text():
    assert marked("one two three four", "one two three", "two three four") == ["one ", "two three", " four"]


def test_an_answer_stays_inert_and_nothing_is_fetched(page, report):
    requests = []
    page.on("request", lambda request: requests.append(request.url.split("#")[0]))
    page.goto(f"{report}#advice-t02")
    answer = page.locator("#advice-t02 .answer").first
    assert "<script>" in answer.inner_text()
    assert answer.locator("script, img, style").count() == 0
    assert [link.get_attribute("href") for link in answer.locator("a").all()] == ["https://example.invalid/"]
    assert answer.locator("td strong").inner_text() == "Corner"
    assert (page.title(), requests) == ("Pennybench report", [report])


def test_a_link_opens_a_task_with_its_quotes_facts_and_arithmetic(page, report):
    page.goto(report)
    page.fill("#advice [name=words]", "no such words")
    page.locator(".fixes a", has_text="t12").click()
    risky = page.locator("#advice-t12 .column", has_text="risky")
    assert "$7,000" in "".join(risky.locator("mark.bad").all_inner_texts())
    assert re.search(r"Right: \$7,500\. Source: \S", risky.locator(".correction").inner_text())
    assert "Set a weekly budget" in risky.locator("mark.good").all_inner_texts()
    assert risky.locator(".steps li").last.inner_text() == "Final: 40"
    assert risky.is_visible()


def test_search_filters_and_order_work_from_the_keyboard(page, report):
    page.goto(report)
    shown = page.locator("#advice .task:visible")
    page.focus("#advice [name=words]")
    page.keyboard.type("IRA contribution")
    assert shown.count() == 1
    page.fill("#advice [name=words]", "")
    page.select_option("#advice [name=domain]", "Housing rent")
    assert page.locator("#advice output").inner_text() == "4 of 12 tasks"
    page.select_option("#advice [name=domain]", "")
    page.select_option("#advice [name=order]", "lowest")
    page.locator("#advice [name=run]").last.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.locator(".task[open]").get_attribute("id") == "advice-t12"
    assert page.locator(".task[open] .column:visible").count() == 2


def test_the_other_tracks_show_their_charts_and_cases(page, report):
    page.goto(report)
    page.select_option("#worksheet [name=tags]", "Carried forward")
    task = page.locator("#worksheet .task:visible").first
    task.locator("summary").first.click()
    assert "(planted)" in task.locator("tr.bad").inner_text()
    assert "(affected)" in task.locator("tr.partial").first.inner_text()
    assert task.locator(".reasoning").inner_text() == "Row <6> is given."
    titles = page.locator("figure h4").all_inner_texts()
    assert {
        "What kind of miss",
        "Correct significant digits",
        "Error-free share by step",
        "Handed against audit: trusting",
    } <= set(titles)
    page.click("#calc .more")
    assert page.locator("#calc .task:visible").count() == 50


def test_it_fits_a_phone_and_follows_the_theme(page, report):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.goto(f"{report}#advice-t02")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    def brightness():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0])

    assert brightness() < 50
    page.click("#theme")
    assert brightness() > 200


def test_four_runs_make_a_small_file(published, tmp_path):
    invoke("leaderboard", *published, "--html", tmp_path / "two.html")
    assert (tmp_path / "two.html").stat().st_size < 5_000_000 / 2


def test_very_long_answers_are_cut_to_keep_the_file_small(tmp_path):
    run = solved_run(
        tmp_path / "run", "calc", "relocation", lambda *_: "working " * 5_000, reasoning="hm " * 20_000
    )
    invoke("leaderboard", run, "--html", tmp_path / "page.html")
    assert (tmp_path / "page.html").stat().st_size < 5_000_000 / 4
    assert "characters are left out" in (tmp_path / "page.html").read_text(encoding="utf-8")
