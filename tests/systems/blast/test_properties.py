"""Whole rounds of random keys, on random arenas."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import asdict

from components.blast.commands import Controls
from components.blast.events import Event
from components.blast.tables import CELL
from components.blast.things import EAST, HEADINGS, WEST, Kind, Sliding
from components.blast.view import Phase
from components.match import REFEREE
from game.match import Match
from systems.blast.ruleset import ResumedRules
from tests.systems.blast.invariants import check
from tests.systems.blast.kit import gear, spot, start, wait

COLUMNS, ROWS, TICKS = 6, 5, 400
SEEDS = range(12)
GROUND = "." * 24 + "###+++~~O<>^v"
FIGURES = {"fuse": 60, "flame": 8, "mortar_hold": 9, "flight": 12, "landed_fuse": 20, "shield_grace": 150}
EVERYTHING = FIGURES | {"holds": dict.fromkeys(Kind, 20), "sudden_death": 200, "wall_gap": 6}


def drawn(seed, ground=GROUND + "MM??"):
    """A picture, each seat's gear, and each seat's keys in every tick."""
    random = Random(seed)
    letters = random.sample([*"0123", *random.choices(ground, k=COLUMNS * ROWS - 4)], COLUMNS * ROWS)
    rows = ("".join(letters[first : first + COLUMNS]) for first in range(0, len(letters), COLUMNS))
    picture = " ".join(["#" * (COLUMNS + 2), *(f"#{row}#" for row in rows), "#" * 3 + "." * (COLUMNS - 4) + "#" * 3])
    outfits = [{"bombs": 3, "speed": random.randint(17, 25), "kick": n < 3, "shield": True} for n in range(4)]
    held, script = [(None, None)] * 4, []
    for tick in range(TICKS):
        held = [keys if random.random() < 0.9 else random.choices([None, *HEADINGS], k=2) for keys in held]
        together = tick % 15 == 14  # so that mechs often plant on one cell at once
        script.append([Controls(*keys, together and random.random() < 0.7) for keys in held])
    return picture, outfits, script


def play(picture, outfits, script, **figures):
    """Yields the match after each tick of the first fight."""
    match = start(picture, *(gear(seat, **outfit) for seat, outfit in enumerate(outfits)), **figures)
    for keys in script:
        if match.view(0).phase is Phase.FIGHT:
            for seat, controls in enumerate(keys):
                match.step(seat, controls)
            wait(match)
            yield match


def facts(match, seat_of=lambda seat: seat, flip=False):
    """All that can be seen, in no order, with the seats renamed and perhaps in a mirror."""
    view, columns = match.view(REFEREE), match.briefing.arena.columns

    def place(cell):
        column, row = spot(match, cell)
        return columns - 1 - column if flip else column, row

    def members(bits, count):
        return [index for index in range(count) if bits >> index & 1]

    way = mirrored if flip else lambda heading: heading
    renamed = {
        "cell": place,
        "seat": seat_of,
        "facing": way,
        "heading": way,
        "x": lambda x: (columns + 1) * CELL - x if flip else x,
        "number": lambda _number: None,  # bombs planted together are numbered from the left
        "arms": lambda bits: frozenset(map(way, members(bits, 4))),
        "seats": lambda bits: frozenset(map(seat_of, members(bits, 4))),
    }

    def plain(thing):
        return thing and (type(thing), *(renamed.get(name, lambda v: v)(v) for name, v in asdict(thing).items()))

    mechs = zip(view.bodies, view.gear, view.tallies, strict=True)
    return Counter(
        [
            *((seat_of(seat), seat in view.winners, *map(plain, mech)) for seat, mech in enumerate(mechs)),
            *(tuple(map(plain, pair)) for pair in view.bombs),
            *map(plain, (*view.flames, *view.pickups, *match.updates[REFEREE].events)),
            *((place(cell), letter) for cell, letter in enumerate(view.ground) if letter in "#+"),
            (view.phase, view.verdict_at),
        ]
    )


def mirrored(heading):
    return {EAST: WEST, WEST: EAST}.get(heading, heading)


def test_bombs_never_share_a_cell_mechs_stay_out_of_walls_and_stock_is_conserved():
    happened = set()
    for seed in SEEDS:
        before = {}
        for match in play(*drawn(seed), **EVERYTHING):
            check(match, before)
            before = match.updates
            happened.update(map(type, before[REFEREE].events))
    assert happened == set(Event.__args__)


@pytest.mark.parametrize("seed", SEEDS)
def test_seat_order_decides_nothing(seed):
    picture, outfits, script = drawn(seed)
    order = [[1, 2, 3, 0], [3, 2, 1, 0], [2, 0, 3, 1]][seed % 3]  # the old seat of each new one
    teams = (0, 1, 2, 3) if seed % 2 else (0, 0, 1, 2)

    def reseated(items):
        return tuple(items[old] for old in order)

    renumbered = picture.translate({ord(str(old)): str(new) for new, old in enumerate(order)})
    first = play(picture, outfits, script, teams=teams, **EVERYTHING)
    second = play(renumbered, reseated(outfits), map(reseated, script), teams=reseated(teams), **EVERYTHING)
    for one, other in zip(first, second, strict=True):
        assert facts(one) == facts(other, order.__getitem__)


def test_left_and_right_are_mirror_images():
    """Without the dice and the spiral, which have a hand of their own."""
    slides = set()
    for seed in SEEDS:
        picture, outfits, script = drawn(seed, GROUND)
        figures = FIGURES | {"holds": {list(Kind)[seed % len(Kind)]: 100}}
        reflection = " ".join(row[::-1] for row in picture.translate(str.maketrans("<>", "><")).split())
        turned = [[Controls(mirrored(c.heading), mirrored(c.otherwise), c.plant) for c in keys] for keys in script]
        first, second = play(picture, outfits, script, **figures), play(reflection, outfits, turned, **figures)
        for one, other in zip(first, second, strict=True):
            assert facts(one) == facts(other, flip=True)
            slides.update(motion.heading for _bomb, motion in one.view(0).bombs if isinstance(motion, Sliding))
    assert slides == set(HEADINGS)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_match_resumed_at_every_tick_goes_on_the_same(seed):
    picture, outfits, script = drawn(seed)
    resumed = None
    for tick, match in enumerate(play(picture, outfits, script, **EVERYTHING)):
        if resumed:
            for seat, controls in enumerate(script[tick]):
                resumed.step(seat, controls)
            wait(resumed)
            assert (resumed.updates, resumed.snapshot()) == (match.updates, match.snapshot())
            resumed.close()
        resumed = Match(ResumedRules, match.briefing, match.snapshot(), resumed=True)
