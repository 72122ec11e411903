import pytest

from components.frontline.commands import Order
from components.frontline.events import Volley
from components.frontline.mission import Role
from components.frontline.scenario import MOST_ON_FIELD, Party, Trigger
from components.match import REFEREE
from tests.systems.frontline import kit
from tests.systems.frontline.scripts import objective, pass_rounds, play, shoot, states, unit


def messages(match, seat=0):
    return [note.message for note in match.view(seat).notes]


def mechs(match, seat):
    return [each for each in match.view(REFEREE).units if each.seat == seat]


def test_a_message_comes_once_in_its_round_and_to_its_side_alone():
    match = play(Trigger(message="Go"), Trigger(round=2, message="Psst", to=2))
    assert (messages(match), messages(match, 1)) == (["Go"], [])
    pass_rounds(match, 3)
    assert (messages(match), messages(match, 1)) == (["Go"], ["Psst"])


def test_entering_an_area_brings_reserves_which_make_room():
    reserves = [unit(2, (21, 10), tag="wave", reserve=True)] * 2
    match = play(*reserves, Trigger(when="reach", hex=(2, 9), deploy="wave"))
    assert len(mechs(match, 1)) == 1
    match.step(0, Order(1, kit.steps("FF")))
    assert len({each.hex for each in mechs(match, 1)}) == 3 and len(match.view(0).units) == 1


def test_waves_without_end_stop_at_the_limit():
    match = play(*[unit(2, None, tag="wave", reserve=True)] * 10, Trigger(deploy="wave", repeats=True))
    pass_rounds(match, 3)
    assert len(mechs(match, 1)) == MOST_ON_FIELD


def test_an_objective_revealed_by_the_last_one_keeps_the_match_going():
    match = play(
        objective("script", id="first"),
        objective("reach", id="second", hex=(2, 9), hidden=True),
        Trigger(when="done", objective="first", reveal="second"),
        Trigger(round=2, complete="first"),
    )
    assert states(match) == ["open"]
    pass_rounds(match)
    assert states(match) == ["done", "open"] and not match.outcome
    match.step(0, Order(1, kit.steps("F")))
    assert match.outcome.winners == (0,)


def test_a_trigger_waits_for_the_objective_that_it_goes_with():
    hint = Trigger(during="step", message="Hint", repeats=True)
    steps = Trigger(round=2, reveal="step"), Trigger(round=3, fail="step")
    match = play(objective("script", id="step", hidden=True, optional=True), *steps, hint)
    pass_rounds(match, 4)
    assert [note.round for note in match.view(0).notes] == [2]


def test_a_lost_target_comes_back_each_time():
    again = Trigger(when="destroy", tag="target", deploy="target", repeats=True)
    match = play(unit(1, (5, 6), "killer"), unit(2, (5, 4), "dummy", tag="target"), again)
    for _time in range(2):
        shoot(match, (5, 4) if mechs(match, 1)[0].hex == (5, 4) else mechs(match, 1)[0].hex)
        assert len(mechs(match, 1)) == 1 and not match.outcome
        pass_rounds(match)
    assert len(match.view(REFEREE).wrecks) == 2


def test_a_passive_mech_does_not_answer_and_a_repair_makes_it_whole():
    target = unit(2, (5, 4), facing="s", tag="target", stance="passive")
    match = play(unit(1, (5, 6)), target, Trigger(round=2, repair="target", order="target", stance="guard"))
    shoot(match, (5, 4))
    assert len(kit.heard(match, 0, Volley)) == 1 and mechs(match, 1)[0].card.body != kit.card().body
    pass_rounds(match)
    assert mechs(match, 1)[0].card.body == kit.card().body
    assert match.view(1).postings[0].role == Role("target", "guard", (5, 4))
    shoot(match, (5, 4))
    assert len(kit.heard(match, 0, Volley)) == 2


def test_credits_go_to_the_side_with_a_base():
    match = play(unit(1, None), Trigger(credits=70), sides=(Party(base=True, credits=5), Party()))
    assert [base.credits for base in match.view(REFEREE).bases] == [5 + 100 + 70]


@pytest.mark.parametrize(("ends", "winners"), [("win", (0,)), ("lose", (1,))])
def test_a_trigger_can_end_the_match(ends, winners):
    match = play(Trigger(round=2, ends=ends, message="Dawn."))
    pass_rounds(match)
    assert (match.outcome.winners, match.outcome.reason) == (winners, "Dawn.")


def test_difficulty_picks_entries_and_survivors_fill_slots_in_order():
    slots = [unit(1, (2, row), slot=True) for row in (2, 4)]
    extra = unit(1, (2, 6), "sapper", only=("easy",))
    for difficulty, more in (("easy", ["sapper"]), ("hard", [])):
        match = play(*slots, extra, roster=("gone", "jumper"), rules=(("difficulty", difficulty),))
        assert [each.card.design for each in mechs(match, 0)] == ["jumper", "gunner", *more]
