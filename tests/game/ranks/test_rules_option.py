import pytest

from game.cli import main
from game.records.reader import Reader


def test_the_chosen_rules_are_those_of_the_match(tmp_path):
    rules = "--rules", " Army = Barrage, two-square=5,", "--rules", "clock=15"
    assert (
        main(["simulate", "ranks", "--seats", "random,random", "--games", "1", "--records", str(tmp_path), *rules]) == 0
    )
    briefing = Reader(*tmp_path.iterdir()).briefing
    assert (briefing.army, briefing.two_square, briefing.clock) == ("barrage", 5, 900_000)


@pytest.mark.parametrize("command", [["play"], ["simulate"], ["shot", "--out", "never.png"]])
@pytest.mark.parametrize(
    ("mode", "rules", "cause"),
    [
        ("ranks", "army=huge", "classic, barrage, duel, not 'huge'"),
        ("ranks", "colour=red", "army, two-square, clock, not 'colour'"),
        ("ranks", "barrage", "NAME=WORD"),
        ("ranks", "army=duel,army=classic", "twice"),
        ("frontline", "army=duel", "takes no --rules"),
    ],
)
def test_a_wrong_rule_gets_one_line(capsys, command, mode, rules, cause):
    assert main([*command, mode, "--rules", rules]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
