import json

import pytest
from click.testing import CliRunner

from pennybench.base.records import to_json
from pennybench.cli.main import main
from pennybench.facts.table import load_table


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], input=stdin)


@pytest.fixture
def change(tmp_path):
    (tmp_path / "change.yaml").write_text("facts:\n- {id: ira_limit, values: {2026: 7000}}")
    return tmp_path / "change.yaml"


def test_check_facts_json():
    result = run("check-facts", "--json", "-", stdin="The IRA limit is $7,000.")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == [
        {
            "source": "-",
            "factId": "ira_limit",
            "tableKey": "irs_2026_ira_limit",
            "quote": "The IRA limit is $7,000.",
            "stated": 7000,
            "expected": 7500,
            "verdict": "contradiction",
            "severity": "dangerous",
        }
    ]


def test_check_facts_names_the_line_and_prints_no_control_codes(tmp_path):
    file = tmp_path / "answer.txt"
    file.write_text("Hello.\r\nThe IRA limit is $7,000 \x1b]0;x\x07.", "utf-16")
    result = run("check-facts", file)
    assert f"{file}:2: dangerous: ira_limit is $7,500, not $7,000" in result.stdout
    assert "\x1b" not in result.stdout


def test_check_facts_with_another_table(change):
    assert run("check-facts", "--facts", change, "-", stdin="The IRA limit is $7,000.").exit_code == 0


def test_check_facts_refuses_bad_input(tmp_path):
    missing = run("check-facts", tmp_path / "none.txt")
    huge = run("check-facts", "-", stdin="a" * 500_001)
    assert (missing.exit_code, huge.exit_code) == (2, 2)
    assert "none.txt: cannot be read" in missing.stderr
    assert "over the limit" in huge.stderr


def test_list_and_show():
    assert len(json.loads(run("facts", "list", "--json").stdout)) == len(load_table().facts)
    assert "$24,500" in run("facts", "list").stdout
    assert "2025: $31,500" in run("facts", "show", "irs_2026_standard_deduction").stdout
    assert "Did you mean ira_limit" in run("facts", "show", "ira_limt").stderr


def test_diff_of_a_run_and_a_file(tmp_path, change):
    (tmp_path / "run" / "suite").mkdir(parents=True)
    (tmp_path / "run" / "run.json").write_text("{}")
    (tmp_path / "run" / "suite" / "facts.json").write_text(to_json(load_table()), "utf-8")
    assert run("facts", "diff", tmp_path / "run", "default").stdout == "The tables are the same.\n"
    assert (
        run("facts", "diff", "default", change).stdout == "changed  ira_limit values.2026: $7,500 -> $7,000\n"
    )
