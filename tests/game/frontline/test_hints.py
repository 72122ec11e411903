"""What the screen says unasked is there when it is wanted, and covers nothing else."""

import esper
import pytest
from msgspec.structs import replace

from components.frontline.events import Blocked, Wrecked
from components.frontline.scene import Knowledge, Playback
from components.frontline.view import Wreck
from components.input import Signal
from components.link import Log
from components.scene import Text
from game.frontline.controls import BRIEFING
from game.frontline.hud.info import InfoBox
from systems.scene.input import contains, spot_for
from tests.game.frontline.campaign.kit import at_campaign
from tests.game.frontline.kit import at_title, in_battle, staged
from tests.systems.frontline.kit import mech, plain


def hover(player, *action):
    x, y, width, height = player.spots(*action)[0].rect
    player.move_to(x + width / 2, y + height / 2)
    player.frames(40)


def in_mission(size=(1280, 720)):
    player = at_campaign(size)
    player.click("deploy")
    return player


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1280, 720)])
def test_a_hexs_facts_are_clear_of_the_objectives(size):
    player = in_mission(size)
    player.key("point")
    box = next(system for system in player.app.scene.schedule if isinstance(system, InfoBox))
    labels = player.ask(esper.component_for_entity, box.entity, Text).labels
    objectives = player.ask(spot_for, BRIEFING).rect
    assert labels and not any(contains(objectives, label.x, label.y) for label in labels)


def test_the_card_calls_a_mech_of_the_company_what_the_squad_does():
    assert in_mission().words().count("Old Patience") == 2


def test_a_key_puts_the_mouses_tooltip_away_until_the_next_button():
    player = in_battle()
    hover(player, "end_turn")
    assert player.shows("pass the turn")
    player.key("centre")
    player.frames(40)
    assert not player.shows("pass the turn")
    hover(player, "threats")
    hover(player, "end_turn")
    assert player.shows("pass the turn")


def test_the_title_says_what_a_mode_is():
    player = at_title()
    hover(player, "lobby", "blast")
    assert player.shows("Bombs and crates")


def test_the_log_calls_a_mech_of_the_company_by_its_name_even_as_it_falls():
    player = in_mission()
    unit = player.view.units[0]
    player.the(Playback).queue.extend(
        (Blocked(unit.handle), Wrecked(unit.handle, Wreck(0, unit.hex, unit.card.design)))
    )
    player.the(Knowledge).view = replace(player.view, postings=())
    player.frames(20)
    assert [words for words, _seat in player.the(Log).lines][-2:] == [
        "Old Patience ran into something.",
        "Old Patience is destroyed.",
    ]


def test_the_chance_tag_offers_a_click_only_to_the_mouse():
    player = staged(plain(9, 9), mech(0, (4, 6)), mech(1, (4, 4)))
    player.click_hex((4, 4))
    assert player.shows("Click or F to fire")
    player.send(Signal("leave"))
    assert player.shows("F to fire") and not player.shows("click")
