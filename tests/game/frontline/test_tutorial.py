import re
from random import Random
from shutil import rmtree

import pytest

from components.frontline.commands import Build, Order
from components.frontline.scene import Ground, Preview
from components.input import Action, Input, Signal
from components.scene import Camera, Menu, Sprite, Viewport
from game.app import App
from game.frontline.hud.tags import tag_rects
from game.frontline.tutorial.arrows import FIGURES, Arrow, overlap
from game.frontline.tutorial.coach import HEAT, Coaching
from game.frontline.tutorial.lessons import LESSONS, file_of
from game.frontline.tutorial.wording import instruction
from resources.mods.loading import forget
from resources.settings import home, load_settings
from systems.frontline.rules.bases import base_of
from systems.scene.camera import to_window
from systems.scene.frontline.cursor import HEAD
from systems.scene.frontline.layout import centre
from systems.scene.input import all_spots
from systems.world import each, the
from tests.access.keyboard import Typist
from tests.game.frontline.kit import Player, is_still, is_waiting, live_spots
from tests.game.frontline.pupil import arrow, finish, in_lesson, is_over, is_pointing, obey, pointed
from tests.resources.mod_kit import png, write_mod

MOVING, SHOOTING, BASES = LESSONS
SIZES = (640, 480), (1280, 720)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=[lesson.key for lesson in LESSONS])


@each_lesson
@pytest.mark.parametrize("size", [*SIZES, (800, 600), (1920, 1080)])
def test_the_pointer_alone_wins_a_lesson_in_a_dozen_clicks(lesson, size):
    pupil = in_lesson(lesson, size)
    assert finish(pupil) <= 12


def test_a_lesson_opens_after_a_mod_with_terrain_has_gone():
    file_of.cache_clear()
    terrain = "[bog]\nname = 'Bog'\ncolour = '#335533'\nground = ['bog']"
    folder = write_mod("bog", {"terrain.toml": terrain, "art/bog.png": png()})
    assert "bog" in file_of(MOVING).board.legend
    rmtree(folder)
    forget()
    assert finish(in_lesson(MOVING)) <= 12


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
    """Any command that the screen allows, each kind as likely as another."""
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
        if not any(goal.objective.task == "build" for goal in pupil.view.goals):
            kinds.pop((Build,), None)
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


def test_nothing_can_be_built_while_it_could_wall_in_the_mech():
    pupil = in_lesson(BASES)
    pupil.click("build", "scout")
    assert pupil.shows("Building comes later") and not base_of(pupil.view).queue


def read_and_type(typist):
    """One step, by the keys that the card names."""
    advice, words = typist.the(Coaching).advice, " ".join(typist.words())
    key = re.search(r"[Pp]ress (\w+)(?: to |\.)", words)[1].upper()
    assert "Click" not in typist.ask(instruction, advice)
    if "Move the cursor" in words:
        typist.steer_to(advice.hex)
        typist.until(is_still)
        assert typist.ask(arrow), "the cursor has not scrolled the hex under the card"
    typist.press(key)


@each_lesson
@pytest.mark.parametrize("size", SIZES)
def test_the_keys_that_the_card_names_win_a_lesson(lesson, size):
    typist = in_lesson(lesson, size, Typist)
    for _step in range(20):
        typist.until(is_pointing)
        if typist.ask(is_over):
            break
        read_and_type(typist)
    assert typist.view.outcome.winners == (0,)


def test_the_card_speaks_of_whatever_is_in_hand():
    pupil = in_lesson(MOVING)
    pupil.move_to(600, 400)
    assert pupil.shows("Click this hex")
    pupil.press("PAD0_A")
    assert pupil.shows("Move the cursor") and not pupil.shows("Arrows")


def head_room():
    """Pixels between the card and the top of the selected mech."""
    x, y = centre(the(Ground), the(Preview).unit.hex)
    return to_window(the(Camera), the(Viewport), x, y - HEAD)[1] - the(Coaching).card_bottom


@each_lesson
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("hands", "step"), [(Player, obey), (Typist, read_and_type)])
def test_the_card_leaves_the_pupils_mech_in_view(lesson, size, hands, step):
    pupil = in_lesson(lesson, size, hands)
    while pupil.until(is_pointing) or not pupil.ask(is_over):
        if pupil.the(Coaching).goal.objective.task != "build":
            assert pupil.ask(head_room) >= 0, pupil.the(Coaching).advice
        step(pupil)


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
    player.press("ENTER")
    player.until(is_pointing)
    assert player.app.session.lesson == MOVING and player.view.round == 1, "a double press ends no turn"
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


def hidden_by_the_arrow():
    ways = {image: way for way, image in FIGURES.items()}
    layers = [layer for _entity, sprite in each(Sprite) for layer in sprite.layers if layer.image in ways]
    rects = [*(spot.rect for spot in all_spots()), *tag_rects()]
    swept = [Arrow(ways[layer.image], layer.x, layer.y).swept() for layer in layers]
    return [rect for rect in rects for arrow in swept if overlap(arrow, rect)]


@each_lesson
@pytest.mark.parametrize("size", SIZES)
def test_the_arrow_hides_no_control_and_no_tag(lesson, size):
    pupil = in_lesson(lesson, size)
    pupil.app.settings.reduced_motion = True
    while pupil.until(is_pointing) or not pupil.ask(is_over):
        pupil.frames(1)
        assert not pupil.ask(hidden_by_the_arrow)
        advice, (x, y), zoom = pupil.the(Coaching).advice, pupil.ask(pointed), pupil.the(Camera).zoom
        for across, down in ((0, -75), (-70, -40), (-70, -110), (0, 0)) if advice.hex else ():
            pupil.move_to(x + across * zoom, y + down * zoom)
            assert not pupil.ask(hidden_by_the_arrow), advice
        obey(pupil)


def test_a_tooltip_keeps_off_the_marked_button():
    pupil = in_lesson(BASES, SIZES[0])
    while pupil.until(is_pointing) or pupil.the(Coaching).advice.action != Action("build_panel"):
        obey(pupil)
    pupil.frames(20)
    assert pupil.the(Input).over.action == Action("end_turn") and not pupil.shows("pass the turn")
    pupil.move_to(*pupil.ask(pointed))
    pupil.frames(20)
    assert pupil.shows("Show the build options")
