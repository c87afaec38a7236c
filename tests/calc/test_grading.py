import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import to_json
from pennybench.text.json_objects import last_object
from pennybench.tracks.calc.grading import grade


@pytest.mark.parametrize(
    ("expected", "got", "strict", "practical", "diagnosis", "digits"),
    [
        (1525.784740448711, "1525.7847345641608", False, True, "last_digit_drift", 8),
        (1278.062120654975, "1278.061987908298", False, True, "last_digit_drift", 6),
        (25352.39269885543, "25352.392615", False, True, "last_digit_drift", 8),
        (18000, "1800", False, False, "wrong_computation", 0),
        (10, "240", False, False, "wrong_sentinel", 0),
        (9999, '"Infinity"', False, False, "wrong_sentinel", 0),
        (9999, "Infinity", False, False, "wrong_sentinel", 0),
        (9999, "null", False, False, "wrong_sentinel", 0),
        (18000, "1.8e4", True, True, None, 15),
        (18000, "18000.000018", True, True, None, 9),
        (18000, "18180", False, True, "approximation", 2),
        (18000, "18180.01", False, False, "wrong_computation", 1),
        (1.2, "2.2", False, True, "approximation", 0),
        (0, "-0.000001", True, True, None, 6),
        (0, "1.01", False, False, "wrong_computation", 0),
        (18000, '"18000"', False, False, "wrong_computation", 0),
        (18000, "[18000]", False, False, "wrong_computation", 0),
        (18000, "NaN", False, False, "wrong_computation", 0),
        (18000, "1e999999999999", False, False, "wrong_computation", 0),
        (18000, "-1.7976931348623157e308", False, False, "wrong_computation", 0),
        pytest.param(18000, "9" * 100_000, False, False, "wrong_computation", 0, id="long"),
        (18000, '"\\ud800\\u001b[2J"', False, False, "wrong_computation", 0),
        (1, "true", False, False, "wrong_computation", 0),
        (True, "1", False, False, "wrong_computation", None),
        (True, "false", False, False, "wrong_computation", None),
        (False, "false", True, True, None, None),
    ],
)
def test_one_output(expected, got, strict, practical, diagnosis, digits):
    result = grade(f'{{"x": {got}}}', {"x": expected}, {"x": 9999 if expected == 9999 else 240})
    assert (result.strict, result.practical, result.diagnosis) == (strict, practical, diagnosis)
    assert result.correct_digits == digits
    assert type(result).model_validate_json(to_json(result)) == result
    assert str(result.outputs[0].got).isprintable()


def test_every_output_must_pass_and_extra_keys_are_ignored():
    key = {"a": 100, "b": 200}
    assert grade('{"a": 100, "b": 200, "note": "done"}', key, {}).strict
    assert not grade('{"a": 100}', key, {}).practical
    assert [output.difference for output in grade('{"a": 100, "b": 150}', key, {}).outputs] == [0, -50]


def test_a_wrong_sentinel_beside_a_wrong_amount_is_a_wrong_computation():
    key, sentinels = {"month": 9999, "wealth": 500, "wins": False}, {"month": 9999}
    assert grade('{"month": -1, "wealth": 500, "wins": true}', key, sentinels).diagnosis == "wrong_sentinel"
    assert grade('{"month": -1, "wealth": 5, "wins": false}', key, sentinels).diagnosis == "wrong_computation"


@pytest.mark.parametrize(
    "reply", ["", "About $5.", "{}", '{"a": 1', '{"a": 1,234}', "{'a': 1}", '{"a": 1+1}']
)
def test_no_object_is_unparseable(reply):
    result = grade(reply, {"a": 1}, {})
    assert (result.practical, result.diagnosis, result.correct_digits) == (False, "unparseable", None)


@pytest.mark.parametrize(
    "reply",
    [
        '```json\r\n{\r\n  "a": 1\r\n}\r\n```',
        'First {"a": 2}, or rather {"a": 1}. Done.',
        '```json\n{"a": 2}\n```\nCorrected: {"a": 1}',
        'A 5" gap and a { brace. {"a": 1} and \\frac{1}{12} or {}',
        '\\boxed{{"a": 1}}',
        '{"outputs": {"a": 1}}',
        '{"a": 2, oops\n{"a": 1}',
        '{"a": 2,\n{"a": 1}',
        '{"unclosed\n{"a": 1}',
        '{"a": 1} and then, cut off, {"a": 2',
        '[{"a": 2}, {"a": 1}]',
    ],
)
def test_the_last_object_wins(reply):
    assert last_object(reply) == {"a": 1}


def test_braces_in_strings_and_nested_objects_stay_inside():
    answer = {"why": 'see {"a": 2} \\', "steps": {"a": 3}, "a": 1}
    assert last_object(f"So: {json.dumps(answer)}") == answer


@pytest.mark.parametrize("piece", ["{", '{"', '{"a":', '{"a":[', '{"\\"', "{ ", '{"a":1,}', '"', "}", "1"])
def test_a_reply_stuck_in_a_loop_is_still_read(piece):
    """At this length, a parser that starts again at each brace would not finish."""
    assert last_object(piece * (MAX_ANSWER_CHARS // 5 // len(piece)) + '\nSo {"a": 1}') == {"a": 1}


def test_an_object_nested_past_any_parser_is_no_crash():
    assert not grade('{"a":' * 20_000 + "[]" + "}" * 20_000, {"a": 1}, {}).practical


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(alphabet='{}[]":,\\ a1\n'))
def test_nothing_before_the_answer_hides_it(noise):
    assert last_object(f'{noise}\nSo: {{"a": 1, "b": 2}}') == {"a": 1, "b": 2}
