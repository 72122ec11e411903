"""The danger map, against what the systems go on to do."""

from functools import partial
from random import Random

from msgspec.structs import replace

from components.blast.arena import WALL
from components.blast.commands import Controls
from components.blast.events import Lobbed
from components.blast.things import EAST, HEADINGS, Flying, Loaded, Sliding
from components.blast.view import Phase
from components.match import REFEREE
from game.match import Match
from systems.blast.rules.danger import danger_map, horizon
from systems.blast.ruleset import ResumedRules
from tests.systems.blast.kit import CHAIN, FLAME, bomb, flame, gear, only, spot, start, wait

ENDLESS = {"last_stand": 9000}  # a verdict would clear the bombs away
QUICK = ENDLESS | {"fuse": 40, "flame": 9, "slide": 3, "mortar_hold": 7, "flight": 12, "landed_fuse": 15}
QUICK |= {"shield_grace": 14, "sudden_death": 90, "wall_gap": 7}
GROUND = "." * 18 + "##+++++~O<<>>^^vvM"


def ticks_by_spot(match):
    danger = danger_map(match.briefing, match.view(REFEREE))
    return {spot(match, cell): [k for k in range(mask.bit_length()) if mask >> k & 1] for cell, mask in danger.items()}


def burning_from(tick):
    return list(range(tick, tick + FLAME))


def test_a_bomb_threatens_its_cross_for_as_long_as_it_will_burn():
    match = start("#..+. .#..1 0....", bomb(2, 0, due=20))
    assert ticks_by_spot(match) == dict.fromkeys([(1, 0), (2, 0), (3, 0), (2, 1), (2, 2)], burning_from(20))


def test_a_burning_flame_sets_bit_zero():
    assert ticks_by_spot(start("0.1", flame(1, 0, until=3))) == {(1, 0): [0, 1, 2]}


def test_a_chain_brings_a_long_fuse_forward():
    match = start("..... ##### 0...1", bomb(0, 0, due=10), bomb(2, 0))
    assert ticks_by_spot(match)[4, 0] == burning_from(10 + CHAIN)


def test_a_later_bomb_burns_through_a_crate_that_will_have_gone():
    match = start("..+.. ##### 0...1", bomb(1, 0, due=10, reach=1), bomb(4, 0, due=90, reach=3))
    assert ticks_by_spot(match)[1, 0] == burning_from(10) + burning_from(90)


def test_a_sliding_bomb_threatens_the_cells_round_where_it_will_stop():
    match = start("......# ####### 0.....1", bomb(0, 0, Sliding(EAST, 0), reach=1))
    assert set(ticks_by_spot(match)) == {(4, 0), (5, 0)}


def test_walls_threaten_from_their_landing_on_until_one_side_is_left():
    match = start("...0.1", sudden_death=170)
    end = horizon(match.briefing.tables)
    assert ticks_by_spot(match) == {(0, 0): list(range(170, end + 1))}
    assert danger_map(match.briefing, replace(match.view(REFEREE), verdict_at=200)) == {}


def test_nothing_threatens_between_fights():
    match = start("0.1", bomb(1, 0))
    assert danger_map(match.briefing, replace(match.view(REFEREE), phase=Phase.INTERVAL)) == {}


def stirred_up(seed):
    """Yields the match now and then, while four mechs press keys at random on random ground."""
    random = Random(seed)
    letters = random.sample([*"0123", *random.choices(GROUND, k=26)], 30)
    picture = " ".join(["#" * 8, *(f"#{''.join(letters[first : first + 6])}#" for first in range(0, 30, 6)), "#" * 8])
    outfits = (gear(seat, bombs=4, kick=True, shield=seat % 2 == 0, safe_until=seat * 50) for seat in range(4))
    match = start(picture, *outfits, seed=seed, **QUICK)
    for _look in range(7):
        for _press in range(4):
            for seat in range(4):
                match.step(seat, Controls(random.choice(HEADINGS), plant=random.random() < 0.4))
            wait(match, random.randint(1, 9))
        yield match


def left_alone(match):
    """What kills when nobody acts, as a danger map, and the ticks before the dice or a verdict have a say."""
    state, table = match.snapshot(), match.briefing.tables.bombs
    idle = Match(partial(ResumedRules, match.briefing), replace(state, controls=(Controls(),) * 4), resumed=True)
    deadly, known = {}, horizon(match.briefing.tables) + 1
    for k in range(known):
        view = idle.view(REFEREE)
        walls = [cell for cell, letter in enumerate(view.ground) if letter == WALL != state.view.ground[cell]]
        for cell in walls + [each.cell for each in view.flames]:
            deadly[cell] = deadly.get(cell, 0) | 1 << k
        if view.verdict_at != state.view.verdict_at:
            known = min(known, k + 1)
        if only(Lobbed, wait(idle)):
            known = min(known, k + 1 + table.flight)
    idle.close()
    return deadly, known


def within(danger, ticks):
    return {cell: cut for cell, mask in danger.items() if (cut := mask & (1 << ticks) - 1)}


def test_the_map_is_what_the_systems_do_when_nobody_acts():
    motions = set()
    for seed in range(30):
        for match in stirred_up(seed):
            view, (deadly, known) = match.view(REFEREE), left_alone(match)
            assert within(danger_map(match.briefing, view), known) == within(deadly, known), (seed, view.tick)
            motions |= {type(motion) for _bomb, motion in view.bombs}
    assert motions >= {Sliding, Loaded, Flying}
