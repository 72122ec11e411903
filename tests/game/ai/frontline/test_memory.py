from components.frontline.view import Briefing, Ghost, Unit, View
from game.ai.frontline.memory import Memory
from tests.systems.frontline.kit import TABLES, card, draw, plain

ENEMY_START = (36, 3)


def memory():
    return Memory(Briefing(draw(plain(40, 40), starts=((3, 3), ENEMY_START)), TABLES, (0, 1)), 0)


def goals(memory, place, round_now=1, enemy=None, ghost=None):
    own, enemies = [Unit(1, 0, place, card())], [Unit(2, 1, enemy, None)] if enemy else []
    memory.observe(View(0, round_now, (0,), None, (*own, *enemies), (ghost,) if ghost else ()), own, enemies)
    return memory.goals


def test_it_first_makes_for_the_enemys_start():
    assert goals(memory(), (3, 3)) == (ENEMY_START,)


def test_it_follows_a_lost_contact_after_the_mark_has_faded():
    remembered = memory()
    assert goals(remembered, (3, 3), enemy=(9, 20)) == ((9, 20),)
    assert goals(remembered, (3, 3), 2, ghost=Ghost(1, (9, 24), 1)) == ((9, 24),)
    assert goals(remembered, (3, 9), 5) == ((9, 24),)


def test_it_moves_on_from_a_place_found_empty():
    assert ENEMY_START not in goals(memory(), ENEMY_START)


def test_it_gives_up_a_place_that_it_cannot_get_to():
    remembered = memory()
    assert goals(remembered, (30, 3)) == goals(remembered, (30, 3), 3) == (ENEMY_START,)
    assert ENEMY_START not in goals(remembered, (30, 3), 9)


def test_quiet_rounds_count_from_first_contact_or_the_last_shot():
    remembered = memory()
    assert remembered.quiet_rounds(9) == 0
    goals(remembered, (3, 3), 9, enemy=(9, 9))
    assert remembered.quiet_rounds(13) == 3
    remembered.note_shot(13)
    assert remembered.quiet_rounds(14) == 0
