from components.frontline.view import Briefing, Ghost, Unit, View
from game.ai.frontline.hunting import follow
from game.ai.frontline.memory import Trail
from tests.systems.frontline.kit import TABLES, card, draw, plain

ENEMY_START = (36, 3)
BRIEFING = Briefing(draw(plain(40, 40), starts=((3, 3), ENEMY_START)), TABLES, (0, 1))


def goals(trail, place, round_now=1, enemy=None, ghost=None):
    units = Unit(1, 0, place, card()), *([Unit(2, 1, enemy, None)] if enemy else [])
    follow(trail, BRIEFING, View(0, round_now, (0,), None, units, (ghost,) if ghost else ()))
    return trail.goals


def test_it_first_makes_for_the_enemys_start():
    assert goals(Trail(), (3, 3)) == (ENEMY_START,)


def test_it_follows_a_lost_contact_after_the_mark_has_faded():
    trail = Trail()
    assert goals(trail, (3, 3), enemy=(9, 20)) == ((9, 20),)
    assert goals(trail, (3, 3), 2, ghost=Ghost(1, (9, 24), 1)) == ((9, 24),)
    assert goals(trail, (3, 9), 5) == ((9, 24),)


def test_it_moves_on_from_a_place_found_empty():
    assert ENEMY_START not in goals(Trail(), ENEMY_START)


def test_it_gives_up_a_place_that_it_cannot_get_to():
    trail = Trail()
    assert goals(trail, (30, 3)) == goals(trail, (30, 3), 3) == (ENEMY_START,)
    assert ENEMY_START not in goals(trail, (30, 3), 9)
