import re
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from components.errors import UserError
from components.match import Options
from game.commands.options import add_match, match_options
from game.frontline.mode import mode_for
from game.frontline.setup import fitted
from game.simulation import bots_commands
from resources.frontline_maps import read_map_file

EXAMPLE = re.search(r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/scenarios.md").read_text("utf-8"), re.S)[1]

KEYS = "side kind tag hex goal facing only count radius by id when task to order repair slot known hidden"
VALUES = '0 2 true "" "help" "hq" "mine" "easy" "destroy" "protect" "se" [0,0] [6,0] [-1,2] [] {} 1.5 [[1]]'


@pytest.fixture
def read(tmp_path):
    def write_and_read(text):
        (tmp_path / "ford.toml").write_bytes(text.encode())
        return read_map_file(tmp_path / "ford.toml")

    return write_and_read


def test_the_manuals_example_is_played_and_won(read):
    mode = mode_for(read(EXAMPLE))
    match = mode.start(Options(("hard", "easy"), seed=1))
    bots = [mode.bots[level](match.briefing, seat, 1) for seat, level in enumerate(("hard", "easy"))]
    for seat, command, _seconds in bots_commands(mode, match, bots):
        match.step(seat, command)
    view = match.view(0)
    assert match.outcome.winners == (0,) and view.tallies[1].fielded == 2
    assert [note.message for note in view.notes] == ["Something is coming from the east."]


def test_it_reads_the_same_however_it_is_typed(read):
    typed = (
        EXAMPLE.replace('tag = "help"', 'TAG\t= " Help "')
        .replace('"guard"', '"Guard"')
        .replace("[scenario", "[Scenario")
    )
    assert read("\ufeff" + typed.replace("\n", "  \r\n")) == read(EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("stance =", "stence =", r"\[\[units\]\] number 3: the key 'stence' is not one of .*stance"),
        ('"guard"', '"gaurd"', "number 3: stance: expected one of .*guard"),
        ('"scout"', '"scoot"', "number 3: kind: expected one of scout"),
        ("[9, 3]", "[99, 3]", r"hex: expected \[column, row\] from \[0, 0\] to \[13, 7\]"),
        ("[9, 3]", "[1, 4]", "no other unit"),
        ("side = 2", "side = 3", "a side from 1 to 2"),
        ('kind = "trooper"', 'kind = "turret"', "hex is missing, and turret needs it"),
        ('deploy = "help"', "", "number 4: a reserve needs a tag, and a trigger"),
        (
            'deploy = "help"',
            'deploy = "help"\nreveal = "x"',
            r"\[\[triggers\]\] number 1: reveal: expected an objective",
        ),
        ('deploy = "help"', 'deploy = "help"\ncredits = 5', "only a side with a base"),
        ("reserve = true", 'reserve = true\nonly = "Hard"', r"number 1 \(easy\): deploy: expected a unit's tag"),
        ('task = "hold"', "", "task is missing: expected one of .*hold"),
        ('task = "hold"', 'task = "relays"', "too few relays"),
        ('task = "hold"', 'task = "hold"\nhidden = true', "a trigger that reveals it"),
        ('when = "reach"', "count = 2", "count means nothing for round"),
        ('when = "reach"', "", "hex means nothing for round"),
        ("rounds = 12", "rounds = -1", r"\[scenario\]: rounds: expected a whole number from 0 to 10000"),
        ("[scenario]", "[[sides]]\nteam = 2\n[[sides]]\n[scenario]", "two teams or more"),
        ("[scenario]", "[[sides]]\ncredits = 2\n[[sides]]\n[scenario]", "number 1: credits: only a side with a base"),
        ("[scenario]", '[[triggers]]\nmessage = "a"\n' * 100 + "[scenario]", "at most 100"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_with_its_place(read, old, new, told):
    with pytest.raises(UserError, match=f"^ford.toml: .*{told}"):
        read(EXAMPLE.replace(old, new, 1))


def test_any_keys_and_values_give_a_match_that_starts_or_a_clear_error(read):
    random, lines, started = Random(1), EXAMPLE.splitlines(), 0
    for _case in range(400):
        at = random.randrange(lines.index("[scenario]"), len(lines))
        key = (
            lines[at].partition(" =")[0] if " =" in lines[at] and random.random() < 0.5 else random.choice(KEYS.split())
        )
        with suppress(UserError):
            file = read("\n".join([*lines[:at], f"{key} = {random.choice(VALUES.split())}", *lines[at + 1 :]]))
            mode_for(file).start(Options()).close()
            started += 1
    assert 10 < started < 390


@pytest.mark.parametrize(
    ("players", "given", "seats"),
    [
        (("", ""), ("human", "hard", "easy"), ("human", "hard")),
        (("", "human"), ("human", "hard"), ("normal", "human")),
        (("human", "easy"), ("hard", "normal"), ("hard", "easy")),
    ],
)
def test_seats_are_fitted_to_the_sides(read, players, given, seats):
    file = read(EXAMPLE + "".join(f'[[sides]]\nplayer = "{player}"\n' for player in players))
    assert fitted(Options(given, battle=True), file) == Options(seats, teams=(0, 1))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (Options(("human",) * 3), "has 2 sides"),
        (Options(battle=True), "its own teams"),
        (Options(rules=(("difficulty", "cruel"),)), "easy, normal or hard"),
    ],
)
def test_options_that_do_not_fit_are_refused(read, options, told):
    with pytest.raises(UserError, match=told):
        mode_for(read(EXAMPLE)).start(options)


def test_the_command_line_seats_a_scenario_unless_told_otherwise(read, tmp_path):
    read(EXAMPLE.replace("[12, 3]]", "[12, 3], [12, 7]]") + '[[sides]]\n[[sides]]\nplayer = "hard"\n[[sides]]\n')
    add_match(parser := ArgumentParser(), "human,normal", 1)
    words = ["frontline", "--map", str(tmp_path / "ford.toml")]
    assert match_options(parser.parse_args(words)).seats == ("human", "hard", "normal")
    assert match_options(parser.parse_args([*words, "--seats", "human,normal"])).seats == ("human", "normal")
