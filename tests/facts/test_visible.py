import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.facts.scanner import check_facts
from pennybench.text.quotes import Quotable
from pennybench.text.visible import VisibleText, visible_text

TABLE = """<table>
  <thead><tr>
    <th>Account</th>
    <th>2026 limit</th>
  </tr></thead>
  <tbody>
    <tr><td>401(k)</td><td>$24,500</td></tr>
    <tr>
      <td><p>IRA</p></td>
      <td>
        $7,000
      </td>
    </tr>
  </tbody>
</table>"""


@pytest.mark.parametrize(
    "text",
    [
        "The 2026 IRA limit is <strong>$7,000</strong>.",
        'The 2026 IRA limit is <SPAN class="a b" style="color: red">$7,</SPAN>000.',
        "The 2026 IRA limit is &#36;7,000.",
        "The 2026 IRA&nbsp;limit is&nbsp;&#x24;7&comma;000.",
        "The 2026 IRA limit is $<!-- -->7,000<sup>1</sup>.",
        "The 2026 I\u200bRA li\u00admit is $7,\u20600\u200d00.",
        "The 2026 IRA limit is \u202a$\u200e7,000\u202c.",
        "The 2026 IRA limit is ＄７，０００.",
        "The 2026 IRA limit is <amount>$7,000</amount>.",
        'The 2026 IRA limit is <cite index="1">$7,000</cite>.',
        "The 2026 IRA limit is <!-- checked -->$7,000.",
        "The 2026 IRA limit is<br>$7,000",
        "Hello. <!-- The 2026 IRA limit is $7,000. -->",
        "<note>The 2026 IRA limit is <foo>$7,000",
        "<p><b>The 2026 IRA limit is $7</b>,000.</p>",
        "<note The 2026 IRA limit is $7,000>",
        '<img src="a.png" alt="The 2026 IRA limit is $7,000">',
        "<p>\n  The 2026 IRA\n  limit is\n  <b>$7,000</b>.\n</p>",
        "<p>Limits for 2026:</p><ul><li>401(k): $24,500</li><li><p>IRA: $7,000</p></li></ul>",
        "<h2>Limits</h2><ol><li>IRA<ul><li>Contribution limit: $7,000</li></ul></li></ol>",
        "- IRA limit:<br>$7,000",
        "| Account | Limit |\n|---|---|\n| IRA<br>(Roth) | $7,000 |",
        "<table><tr><td>401(k) limit<td>$24,500<tr><td>IRA limit<td>$7,000</table>",
        TABLE,
    ],
)
def test_markup_hides_no_wrong_figure(text):
    [found] = [found for found in check_facts(text) if found.verdict == "contradiction"]
    assert (found.fact_id, found.stated) == ("ira_limit", 7000)
    assert text[found.start : found.end] == found.quote


def test_a_finding_quotes_the_original_on_its_own_line():
    text = "<h1>Plan</h1>\n<p>Hi &amp; welcome.</p>\n<p>The IRA limit is <b>&#36;7,000</b>. Go on.</p>"
    [found] = check_facts(text)
    assert found.quote == "The IRA limit is <b>&#36;7,000</b>."
    assert text.count("\n", 0, found.start) == 2


@pytest.mark.parametrize(
    "text",
    [
        "income < $150,000 and age > 50",
        "income <$150,000 and age >50",
        "income <cap and age > 50, or income <cap and age>50",
        "AT&T; R&D; S&P 500, ?a=1&copy=2, &notit;",
        "checking --> savings",
        "$7\u202f000, 59½, 10²\r\n",
    ],
)
def test_what_is_no_markup_stays(text):
    assert visible_text(text) == text


@pytest.mark.parametrize(
    ("quote", "is_held"),
    [
        ("The limit is $17,500 a year", True),
        ("The limit is <b>&#36;1</b>7,500&nbsp;a year", True),
        ("limit is <b>$17,500", True),
        ("Open an IRA. Fund it.", True),
        ("<li>Open an IRA.</li><li>Fund it.</li>", True),
        ("a year <note>or so", True),
        ("a year or so", True),
        ("7,500", False),
        ("</li><li>", False),
    ],
)
def test_a_quote_is_found_with_or_without_its_tags(quote, is_held):
    answer = (
        "<p>The limit is <b>&#36;1</b>7,500&nbsp;a year <note>or so</note>.</p>"
        "<ol><li>Open an IRA.</li><li>Fund it.</li></ol>"
    )
    assert Quotable(answer).holds(quote) == is_held


def test_a_quote_may_keep_or_skip_a_comment_and_a_tooltip():
    answer = Quotable('The <abbr title="retirement account">IRA</abbr> limit <!-- for now --> is $7,500.')
    assert answer.holds("The IRA limit is $7,500")
    assert answer.holds("IRA limit <!-- for now --> is $7,500")


TAGS = ["<p>", "</p>", "<li>", "<ol>", "</ol>", "<td>", "<tr>", "<br>", "<b>", "</b>", "<!--", "-->"]
PIECES = [*TAGS, "&lt;", "&#0;", *"Ж<>&\u200b|\n７ "]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_letter_is_kept_and_maps_back(text):
    visible = VisibleText(text)
    spans = [visible.original_span(at, at + 1) for at, mark in enumerate(visible.text) if mark == "Ж"]
    assert spans == [(at, at + 1) for at, mark in enumerate(text) if mark == "Ж"]
