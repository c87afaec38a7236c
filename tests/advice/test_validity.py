"""The figures in docs/methodology.md and docs/facts.md, from the stored answers and judgments."""

from benchmarks.validity import answers_table, passages_table


def cells(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


def test_planted_faults_are_capped_and_their_twins_are_not():
    found = [(count, capped.split()[0], scanned) for _, count, capped, scanned in cells(answers_table())]
    assert found == [("40", "40", "0"), ("40", "0", "0"), ("60", "53", "14"), ("60", "0", "0")]


def test_the_scanner_on_the_held_out_passages():
    assert cells(passages_table()) == [["120", "60", "48 (80%; 68 to 88)", "0"]]
