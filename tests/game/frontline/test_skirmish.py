"""Bases, relays and mines, played through the screen."""

import esper
import pytest

from components.frontline.base import Job, Mine, Relay
from components.frontline.commands import EndTurn, Order, Resign
from components.frontline.scene import Aids, Ground, Plan, Playback
from components.link import Log
from components.scene import Camera, Level, Menu, Position, Sprite
from components.sound import Cues
from game.records.reader import Reader
from resources.frontline import load_tables
from systems.frontline.rules.bases import base_of, price, sites
from systems.scene.camera import in_clear_view
from systems.scene.frontline.fixtures import REMEMBERED
from systems.scene.frontline.layout import centre
from systems.world import the
from tests.game.frontline.kit import Player, drawn_session, in_battle, is_still, is_waiting, staged
from tests.systems.frontline.kit import NORTH, SOUTH, SURE, mech, mine, plain, relay, steps, structure

HOME, AWAY = (4, 20), (4, 1)


def skirmish(*things, **changes):
    bases = structure(0, HOME), structure(0, (6, 20), "bay"), structure(1, AWAY)
    return staged(plain(10, 22), *bases, *things, tables=SURE, **changes)


def queue(player):
    return base_of(player.view).queue


def pass_round(player):
    player.click("end_turn")
    player.order(1, EndTurn())


def layers_at(player, place):
    def find():
        live = esper.get_components(Position, Sprite, Level)
        return [layer for _entity, (at, sprite, _level) in live if (at.x, at.y) == point for layer in sprite.layers]

    point = centre(player.the(Ground), place)
    return {layer.image: layer.tint for layer in player.ask(find)}


def logged(player, words):
    return any(words in line for line, _seat in player.the(Log).lines)


def heard(player):
    return [cue.name for cue in player.the(Cues).waiting]


def order_turret(player):
    player.click("build_page", 2)
    player.click("build", "turret")


def test_a_mech_is_ordered_paid_for_and_delivered():
    player = skirmish()
    credits = base_of(player.view).credits
    player.click("build", "gunner")
    assert queue(player) == (Job("gunner", 1),) and base_of(player.view).credits < credits
    pass_round(player)
    assert queue(player) == () and logged(player, "is ready") and {"queue", "built"} <= set(heard(player))
    assert player.the(Plan).mech == player.view.units[0].handle


def test_jobs_are_moved_up_and_cancelled_for_a_refund():
    player = skirmish()
    credits = base_of(player.view).credits
    player.click("build", "gunner")
    player.click("build_page", 2)
    player.click("build", "decoy")
    player.click("hasten", 1)
    assert [job.kind for job in queue(player)] == ["decoy", "gunner"]
    player.click("cancel", 0)
    player.click("cancel", 0)
    assert queue(player) == () and base_of(player.view).credits == credits


def test_a_structure_is_given_a_marked_site_and_the_click_moves_no_mech():
    player = skirmish(mech(0, (3, 17)))
    order_turret(player)
    assert set(player.the(Ground).marks) == set(sites(player.the(Ground).land, player.view))
    player.click_hex((2, 12))
    assert player.shows("cannot be built there") and queue(player) == ()
    player.click_hex((3, 19))
    assert queue(player) == (Job("turret", 2, (3, 19)),) and not player.the(Plan).steps
    assert "base/turret_2" in layers_at(player, (3, 19))


def test_escape_gives_up_choosing_a_site_before_it_pauses():
    player = skirmish()
    order_turret(player)
    player.press("ESCAPE")
    assert not player.the(Aids).placing and not player.the(Menu).pages
    player.press("ESCAPE")
    assert player.the(Menu).pages == ["pause"]


def test_in_a_narrow_window_the_build_panel_takes_the_cards_place_when_asked():
    player = skirmish(mech(0, (3, 17)), size=(640, 480))
    assert not player.spots("build") and player.shows("Armour")
    player.click("build_panel")
    assert player.spots("build") and not player.shows("Armour")


def test_a_relay_is_taken_by_ending_the_turn_beside_it():
    player = skirmish(mech(0, (3, 17)), relay((3, 16)))
    pass_round(player)
    assert player.the(Playback).shown.relays == (Relay((3, 16), 0),)
    assert logged(player, "Blue takes a relay") and "capture" in heard(player)


def test_a_structure_is_shot_by_two_clicks_and_leaves_a_ruin():
    player = skirmish(mech(0, (4, 12), NORTH, "killer"), structure(1, (4, 9), "bay"))
    player.click_hex((4, 9))
    assert player.shows("Orange Mech bay") and player.shows("Target immobile")
    player.click_hex((4, 9))
    player.until(is_still)
    assert "base/wreck" in layers_at(player, (4, 9)) and "base/bay_0.shadow" not in layers_at(player, (4, 9))


def test_a_turrets_shot_is_shown_and_logged():
    player = skirmish(mech(0, (4, 12), SOUTH), structure(1, (4, 9), "turret"))
    pass_round(player)
    assert logged(player, "Orange Turret fires at Blue Mech") and "beam" in heard(player)


def test_an_enemy_structure_out_of_sight_is_dimmed_and_an_unseen_mine_is_not_drawn():
    player = skirmish(mech(0, (4, 16)), mine(1, (4, 15)))
    assert layers_at(player, AWAY)["base/hq"] == REMEMBERED != layers_at(player, HOME)["base/hq"]
    assert "base/mine" not in layers_at(player, (4, 15))


def test_a_sapper_lays_a_mine_at_the_end_of_its_plan_and_an_enemy_sets_it_off():
    player = skirmish(mech(0, (2, 16), NORTH, "sapper"), mech(1, (2, 12), SOUTH, "dummy"))
    player.click_hex((2, 15))
    player.click("mine")
    player.click_hex((2, 14))
    player.until(is_still)
    assert player.view.mines == (Mine(0, (2, 14)),) and "base/mine" in layers_at(player, (2, 14))
    player.click("end_turn")
    player.order(1, Order(1, steps("FF")))
    assert logged(player, "A mine goes off") and "base/mine" not in layers_at(player, (2, 14))


def test_firing_takes_the_chosen_target_and_not_the_one_under_the_pointer():
    player = skirmish(
        mech(0, (4, 14), NORTH, "killer"), mech(1, (3, 11), design="dummy"), mech(1, (5, 11), design="dummy")
    )
    player.click_hex((3, 11))
    player.point_at((5, 11))
    player.key("fire")
    assert [wreck.hex for wreck in player.view.wrecks] == [(3, 11)]


def test_one_enter_too_many_does_not_lose_the_result():
    player = skirmish(mech(0, (4, 4), NORTH, "killer"))
    session = player.app.session
    player.click_hex(AWAY)
    player.click_hex(AWAY)
    player.until(is_still)
    assert player.shows("Victory") and player.shows("Army value")
    player.press("ENTER")
    player.click("page", "result")
    assert player.app.session is session and player.shows("Victory")


@pytest.mark.parametrize("sides", [2, 4])
def test_the_screen_keeps_up_with_a_whole_skirmish(sides):
    player = in_battle(seats=("human", *["easy"] * (sides - 1)), map="small" if sides == 2 else "quick", battle=False)
    while not player.view.outcome:
        if player.spots("end_turn"):
            player.click("end_turn")
        player.frames(20)
    player.until(is_waiting)
    assert player.the(Playback).shown == player.view and player.shows("Score")


def test_the_first_frame_leaves_the_camera_where_the_scene_put_it():
    player = Player()
    player.app.open_match(drawn_session(plain(40, 40), structure(0, (30, 30)), structure(1, (0, 0)), mech(0, (30, 28))))
    with player.app.scene.world:
        the(Camera).x, the(Camera).y = centre(the(Ground), (30, 30))
    player.frames()
    assert player.ask(in_clear_view, centre(player.the(Ground), (30, 30)))


def test_the_last_person_to_drop_out_is_told_and_counts_for_nothing_at_the_end():
    player = in_battle(seats=("human", "easy", "easy"), map="quick", battle=False)
    player.order(0, Resign())
    assert (
        player.shows("You are out of the fight") and player.spots("title") and not logged(player, "Lost track of Blue")
    )
    player.app.session.step(player.view.to_move[0], Resign())
    tally = player.app.session.match.view(0).tallies[0]
    assert (tally.surviving, tally.value) == (0, 0)


def test_a_finished_record_opens_as_it_ended_after_mechs_are_valued_differently(monkeypatch, tmp_path):
    player = in_battle()
    player.order(0, Resign())
    record, ended = player.app.session.recorder.record(0), player.view
    monkeypatch.setattr("systems.frontline.views.army_value", lambda _seat: 1)
    assert Reader(tmp_path, record).resume().view(0) == ended


def test_a_match_keeps_its_prices_when_the_formula_changes(monkeypatch):
    tables = in_battle(battle=False).app.session.match.briefing.tables
    before = price(tables, "scout")
    monkeypatch.setattr("systems.frontline.rules.value.isqrt", lambda _number: 1)
    assert price(tables, "scout") == before != price(load_tables(), "scout")
