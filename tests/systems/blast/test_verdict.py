import esper
import pytest

from components.blast.things import Body, Bomb, Tally
from components.blast.view import Phase
from systems.blast.verdict import VerdictSystem
from tests.systems.blast.kit import CHAIN, LAST_STAND, bomb, every, fight, mech_of, start, wait


def judged(game, *wrecked):
    for seat in wrecked:
        esper.remove_component(mech_of(seat), Body)
    for game.tick in (0, LAST_STAND - 1, LAST_STAND):
        assert game.phase is Phase.FIGHT
        VerdictSystem().process()
    return game.phase, game.winners, [tally.wins for tally in every(Tally)]


def test_the_fight_goes_on_while_two_sides_stand():
    game = fight("012")
    assert judged(game, 1) == (Phase.FIGHT, (), [0, 0, 0]) and game.verdict_at is None


def test_the_last_mech_wins_the_round_after_a_moment_and_the_bombs_are_cleared():
    game = fight("012.", bomb(3, 0))
    assert judged(game, 0, 2) == (Phase.INTERVAL, (1,), [0, 1, 0])
    assert (every(Bomb), game.since, game.verdict_at) == ([], LAST_STAND, None)


@pytest.mark.parametrize("wrecked", [(1, 3), (0, 1, 3)])
def test_a_team_wins_together_with_its_fallen(wrecked):
    assert judged(fight("0123", teams=(5, 2, 5, 2)), *wrecked) == (Phase.INTERVAL, (0, 2), [1, 0, 1, 0])


def test_nobody_wins_if_nobody_stands():
    assert judged(fight("01"), 0, 1) == (Phase.INTERVAL, (), [0, 0])


@pytest.mark.parametrize(("later", "winners"), [(0, ()), (CHAIN, ()), (LAST_STAND, ()), (LAST_STAND + 1, (1,))])
def test_the_last_two_dying_together_is_a_draw(later, winners):
    match = start("0#1", bomb(0, 0, due=1), bomb(2, 0, due=1 + later))
    wait(match, LAST_STAND + 5)
    assert (match.view(0).phase, match.view(0).winners) == (Phase.INTERVAL, winners)
