import pytest

from components.blast.events import Kicked
from components.blast.things import EAST, NORTH, SOUTH, WEST, Kick, Loaded, Sliding
from systems.blast.kicking import KickingSystem
from tests.systems.blast.kit import SLIDE, bomb, bombs_in, every, fight, gear, only, stand, start, steer, wait, where


def kicker(seat, heading):
    return gear(seat, kick=True), steer(seat, heading)


def kicks(picture, *things):
    fight(picture, *things)
    KickingSystem().process()
    return every(Kick)


def test_walking_into_a_bomb_kicks_it():
    assert kicks("0..", bomb(1, 0), *kicker(0, EAST)) == [Kick(EAST)]


@pytest.mark.parametrize(
    "things",
    [
        (bomb(1, 0), steer(0, EAST)),
        (bomb(1, 0), *kicker(0, None)),
        (bomb(1, 0), *kicker(0, EAST), stand(0, 0, 0, east=-1)),
        (bomb(0, 0), *kicker(0, EAST)),
        (bomb(1, 0, Sliding(SOUTH, 3)), *kicker(0, EAST)),
        (bomb(1, 0, Loaded(3)), *kicker(0, EAST)),
    ],
    ids=["no boot", "standing", "not there yet", "underfoot", "sliding", "loaded"],
)
def test_a_kick_needs_the_boot_and_a_still_bomb_within_reach(things):
    assert kicks("0..", *things) == []


def test_kicks_from_two_sides_cancel_out():
    assert kicks("0.. .1.", bomb(1, 0), *kicker(0, EAST), *kicker(1, NORTH)) == []


def test_two_kicks_from_one_side_are_one():
    assert kicks("0.1", bomb(1, 0), stand(1, 0, 0), *kicker(0, EAST), *kicker(1, EAST)) == [Kick(EAST)]


def test_a_kicked_bomb_slides_as_far_as_it_can_and_the_kicker_walks_on():
    match = start("0....#1", bomb(1, 0), *kicker(0, EAST))
    assert len(only(Kicked, wait(match, 3 * SLIDE + 1))) == 1
    assert (bombs_in(match), match.view(0).bombs[0][1], where(match, 0)) == ([(4, 0)], None, (1, 0))


@pytest.mark.parametrize(("picture", "things"), [("0.#1", ()), ("0.+1", ()), ("0.1.", ()), ("0..1", [bomb(2, 0)])])
def test_kicking_a_bomb_that_cannot_move_does_not_put_the_kicker_on_top_of_it(picture, things):
    match = start(picture, bomb(1, 0), *things, *kicker(0, EAST))
    before = match.view(0).bodies[0].x
    assert wait(match, 40) == []
    assert (match.view(0).bodies[0].x, bombs_in(match)[0]) == (before, (1, 0))


def test_two_bombs_kicked_at_one_cell_stay_still_and_silent():
    match = start("0...1", bomb(1, 0), bomb(3, 0), *kicker(0, EAST), *kicker(1, WEST))
    assert wait(match, 20) == [] and bombs_in(match) == [(1, 0), (3, 0)]
