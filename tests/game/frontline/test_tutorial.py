from random import Random

import pytest
from msgspec.structs import replace

from components.frontline.commands import Order
from components.frontline.scene import Knowledge
from components.input import Signal
from components.scene import Camera, Menu
from game.app import App
from game.frontline.tutorial.coach import HEAT, Coaching
from game.frontline.tutorial.lessons import LESSONS
from resources.settings import home, load_settings
from systems.frontline.rules.hexes import within
from tests.game.frontline.kit import Player, is_waiting, live_spots
from tests.game.frontline.pupil import arrow, finish, in_lesson, is_over, is_pointing, obey

MOVING, SHOOTING, BASES = LESSONS
SIZES = (640, 480), (1280, 720)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=[lesson.key for lesson in LESSONS])


@each_lesson
@pytest.mark.parametrize("size", [*SIZES, (800, 600), (1920, 1080)])
def test_the_pointer_alone_wins_a_lesson_in_a_dozen_clicks(lesson, size):
    pupil = in_lesson(lesson, size)
    assert finish(pupil) <= 12


def click_wildly(pupil, random, deeds):
    """Anything but the menus."""
    viewport = pupil.app.viewport
    for _deed in range(deeds):
        spots = [spot for spot in pupil.ask(live_spots) if spot.action and spot.action.name != "page"]
        if pupil.ask(is_over):
            return
        if (roll := random.random()) < 0.4:
            x, y, width, height = random.choice(spots).rect
            pupil.click_at(x + width / 2, y + height / 2)
        elif roll < 0.9:
            pupil.click_at(random.gauss(viewport.width / 2, 130), random.gauss(viewport.height * 0.45, 80))
        else:
            pupil.send(Signal("scroll", y=random.choice((-1, 1))))
        if pupil.the(Menu).pages == ["pause"]:
            pupil.press("ESCAPE")


def order_wildly(pupil, random, deeds):
    """Any legal command, each kind as likely as another."""
    for _deed in range(deeds):
        pupil.until(is_waiting)
        if pupil.view.outcome:
            return
        kinds = {}
        for command in pupil.app.session.match.legal_commands(0):
            kind = (
                [bool(part) for part in (command.jump, command.attack, command.mine)]
                if isinstance(command, Order)
                else []
            )
            kinds.setdefault((type(command), *kind), []).append(command)
        pupil.order(0, random.choice(random.choice([*kinds.values()])))


def stray(lesson, seed, deeds=40):
    """Follow the pointer, stray, and so on by turns. Returns the pupil, who has then followed it to the end."""
    random, pupil = Random(seed), in_lesson(lesson, SIZES[seed % 2])
    for wander in random.choices((click_wildly, order_wildly), k=3):
        for _click in range(random.randrange(4)):
            pupil.until(is_pointing)
            if not pupil.ask(is_over):
                obey(pupil)
        wander(pupil, random, deeds)
    session = pupil.app.session
    finish(pupil)
    assert pupil.app.session is session, "it was not begun again"
    return pupil


@each_lesson
@pytest.mark.parametrize("seed", range(4))
def test_after_wild_clicks_and_orders_the_pointer_still_wins(lesson, seed):
    stray(lesson, seed, deeds=20)


def test_a_mech_that_is_walled_in_is_sent_to_the_start_again():
    pupil = in_lesson(BASES)
    pupil.until(is_pointing)
    known, first = pupil.the(Knowledge), pupil.app.session
    wall = replace(known.view.structures[0], kind="turret")
    walls = tuple(replace(wall, hex=place) for place in within(known.view.units[0].hex, 1))
    known.view = replace(known.view, structures=walls)
    pupil.frames(2)
    pupil.until(is_pointing)
    obey(pupil)
    assert pupil.app.session is not first and finish(pupil)


def test_the_shooting_lesson_shows_heat_and_a_raider_that_hurts():
    pupil, reasons = in_lesson(SHOOTING), set()
    while pupil.until(is_pointing) or not pupil.ask(is_over):
        reasons.add(pupil.the(Coaching).reason)
        obey(pupil)
    assert HEAT in reasons and pupil.view.tallies[1].damage > 0


def test_the_camera_comes_back_to_the_hex_after_the_pupil_has_looked_away():
    pupil = in_lesson(MOVING, SIZES[0])
    pupil.until(is_pointing)
    pupil.the(Camera).x += 700
    pupil.frames(5)
    assert not pupil.ask(arrow)
    assert finish(pupil)


def test_each_lesson_leads_to_the_next_and_is_remembered_but_never_autosaved():
    pupil = in_lesson(MOVING)
    pupil.app.keeps, options = True, pupil.app.options
    for number in (1, 2):
        finish(pupil)
        pupil.click("lesson", number)
    finish(pupil)
    pupil.click("title")
    assert load_settings().lessons_done == ("moving", "shooting", "bases")
    assert pupil.app.options == options and not pupil.spots("continue") and not list(home().rglob("*.chx"))


def launched():
    player = Player()
    player.app = App(load_settings(), keeps=True)
    player.app.open_title()
    player.frames(2)
    return player


def test_only_the_first_launch_offers_the_tutorial_and_enter_takes_it():
    player = launched()
    assert player.spots("tutorial") and player.spots("lobby")
    player.press("ENTER")
    assert player.app.session.lesson == MOVING
    assert not launched().spots("tutorial")


def test_the_offer_can_be_declined_and_the_lessons_found_under_learn():
    player = launched()
    player.click("decline")
    assert not player.spots("tutorial")
    player.click("page", "learn")
    player.click("lesson", 2)
    assert player.app.session.lesson == BASES


@pytest.mark.parametrize(("way", "words"), [("campaign", "Mission 1"), ("lobby", "Sides")])
def test_the_last_lesson_leads_to_the_campaign_or_a_skirmish(way, words):
    pupil = in_lesson(BASES)
    finish(pupil)
    pupil.click(way)
    assert pupil.app.session is None and pupil.shows(words)
