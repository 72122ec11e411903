from components.frontline.base import Base
from components.frontline.battle import Journal
from components.frontline.commands import Build
from components.match import REFEREE
from systems.frontline.income import IncomeSystem
from systems.world import each, the
from tests.systems.frontline.kit import battle, end_turns, plain, relay, start, structure

BASES = structure(0, (0, 0)), structure(1, (0, 19))


def test_only_the_side_whose_turn_has_just_begun_is_paid():
    battle(plain(1, 20), *BASES, relay((0, 8), 0), relay((0, 12), 1))
    IncomeSystem().process()
    the(Journal).public.clear()
    IncomeSystem().process()
    assert [base.credits for _entity, base in each(Base)] == [1150, 1000]


def test_each_side_is_paid_once_a_round_however_many_orders_it_gives():
    match = start(plain(1, 20), *BASES)
    match.step(0, Build("turret", (0, 1)))
    end_turns(match, 3)
    assert [base.credits for base in match.view(REFEREE).bases] == [1000, 1200]
