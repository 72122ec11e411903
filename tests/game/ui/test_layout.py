"""On every screen and at every size, each label is whole, in the window, and clear of the others on its level."""

from itertools import combinations, product

import esper
import pytest
from msgspec.structs import replace

from components.frontline.commands import KICK, Resign
from components.frontline.mech import Heat
from components.frontline.tables import Part
from components.input import Signal
from components.overlays import OVERLAYS
from components.scene import Anchor, Camera, Level, Position, Text, Viewport
from game.screens.debug import ChunkOverlay
from game.screens.inspector import Inspector
from game.ui.hints import TIP_DELAY
from resources.fonts import CAPITALS, width_of
from resources.frontline import load_tables
from systems.frontline.rules.body import new_card, strike
from systems.scene.camera import in_clear_view, to_window, to_world
from systems.scene.input import contains
from systems.world import the
from tests.game.frontline.kit import FRAME, at_title, in_battle, is_still, is_waiting, live_spots, staged
from tests.systems.frontline.kit import LETTERS, NORTH, SOUTH, mech, plain

SIZES = (640, 480), (800, 600), (1280, 720), (1920, 1080)
TABLES = load_tables()
HOME = 6, 14
CLIPPED = Inspector, ChunkOverlay  # one lists values of any length, and the other labels squares that the window cuts


def boxes(skipped):
    for entity, (at, level, text) in esper.get_components(Position, Level, Text):
        if level.anchor is Anchor.WORLD or entity in skipped:
            continue
        x, y = (at.x, at.y) if level.anchor is Anchor.SCREEN else to_window(the(Camera), the(Viewport), at.x, at.y)
        for label in text.labels if level.opacity else ():
            width, half = width_of(label.lettering), label.lettering.size * CAPITALS / 2
            left = x + label.x - width * label.lettering.align
            yield label.lettering.words, level, (left, y + label.y - half, left + width, y + label.y + half)


def flaws(skipped=()):
    viewport, labels = the(Viewport), list(boxes(skipped))
    for words, level, (left, top, right, bottom) in labels:
        if words.endswith("…"):
            yield f"{words!r} is cut short"
        if level.anchor is Anchor.SCREEN and min(left, top, viewport.width - right, viewport.height - bottom) < 0:
            yield f"{words!r} leaves the window"
    for (words, level, a), (other, other_level, b) in combinations(labels, 2):
        if level.level == other_level.level and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
            yield f"{words!r} overlaps {other!r}"


class Inspection:
    def __init__(self):
        self.found = {}

    def look(self, player):
        skipped = [panel.entity for panel in player.app.scene.schedule if isinstance(panel, CLIPPED)]
        assert player.words()
        self.found |= dict.fromkeys(player.ask(lambda: list(flaws(skipped))))

    def read_tips(self, player):
        for spot in {spot.tip: spot for spot in player.ask(live_spots) if spot.tip}.values():
            x, y, width, height = spot.rect
            player.move_to(x + width / 2, y + height / 2)
            player.app.frame(TIP_DELAY + FRAME)
            self.look(player)


def test_the_check_finds_each_kind_of_flaw():
    player = at_title()
    panel = next(entity for entity, text in player.ask(esper.get_component, Text) if text.labels)
    label = player.ask(esper.component_for_entity, panel, Text).labels[0]
    long = replace(label, x=0, lettering=replace(label.lettering, words="Cinder…"))
    player.ask(esper.add_component, panel, Text((label, label, long)))
    found = " ".join(player.ask(lambda: list(flaws())))
    assert all(kind in found for kind in ("overlaps", "cut short", "leaves the window"))


def pages(player, check):
    """Every page that can be reached from here."""
    check.look(player)
    for spot in player.spots("page"):
        player.click("page", spot.action.value)
        pages(player, check)
        player.press("ESCAPE")


def front(size, check):
    player = at_title(size)
    pages(player, check)
    player.click("lobby", "frontline")
    check.look(player)
    check.read_tips(player)


def menus(size, check):
    player = in_battle(size, seats=("human", "human"))
    pages(player, check)
    check.read_tips(player)
    player.click("end_turn")
    player.until(is_still)
    check.look(player)
    player.take_over()
    player.order(1, Resign())
    check.look(player)


def shipped(seat, place, facing, design, **changes):
    return seat, place, replace(new_card(TABLES, design, facing), **changes)


def shots(size, check):
    """Each shipped mech, running hot, aims at a mech beside it, one in cover, a contact, one behind and a building."""
    beside, covered, contact, behind, building = (6, 12), (8, 11), (4, 7), (6, 16), (3, 11)
    terrain = {covered: "T", (7, 12): "t", building: "X"}
    picture = "\n".join(" ".join(terrain.get((x, y), ".") for x in range(13)) for y in range(18))
    for design in TABLES.mechs:
        enemies = [shipped(1, place, SOUTH, design) for place in (beside, covered, contact, behind)]
        own = shipped(0, HOME, NORTH, design, heat=Heat(TABLES.rules.heat.shutdown[0][0] - 1))
        player = staged(picture, own, *enemies, size=size, tables=TABLES)
        check.read_tips(player)
        player.press("R")
        for place in (covered, contact, behind, building, beside):
            player.click_hex(place)
            check.look(player)
        player.key("weapon", KICK)
        check.look(player)
        player.point_at((7, 14))
        check.look(player)
        player.send(Signal("press", "mouse_right", *player.point_at((1, 10))))
        check.look(player)


def cripples(size, check):
    for design in TABLES.mechs:
        body = new_card(TABLES, design, NORTH).body
        for part in (Part.LEFT_ARM, Part.RIGHT_ARM, Part.LEFT_TORSO, Part.RIGHT_TORSO, Part.LEFT_LEG):
            body = strike(body, part, body.armour[part] + body.structure[part])
        spent = replace(new_card(TABLES, design, NORTH).armament, ammo=(0,) * len(TABLES.mechs[design].mounts))
        states = {"body": body}, {"heat": Heat(30, shutdown=True)}, {"armament": spent}
        squad = [shipped(0, (3 + 2 * n, 6), NORTH, design, **state) for n, state in enumerate(states)]
        player = staged(plain(12, 10), *squad, shipped(1, (5, 3), SOUTH, design), size=size, tables=TABLES)
        for _seat, place, _card in squad:
            player.click_hex(place)
            check.look(player)
            player.point_at((5, 3))
            check.look(player)


def terrains(size, check):
    row = " ".join(f"{letter}-1" for letter in LETTERS)
    player = staged("\n".join([row, *[". " * len(LETTERS)] * 20]), mech(0, (0, 20)), mech(1, (9, 20)), size=size)
    for column in range(len(LETTERS)):
        assert player.point_at((column, 0))
        check.look(player)


def fight(size, check):
    """The log fills up, with the overlays on, until the result."""
    squads = [
        shipped(seat, (2 + 2 * n, row), way, design)
        for seat, row, way in ((0, 5, NORTH), (1, 2, SOUTH))
        for n, design in enumerate(TABLES.rules.force)
    ]
    player = staged(plain(14, 8), *squads, size=size, tables=TABLES, seats=("human", "normal"), debug=True)
    for name in (None, "log", *OVERLAYS):
        if name:
            player.key(*(("log",) if name == "log" else ("overlay", name)))
        if name in (None, "log"):
            player.click("end_turn")
            check.look(player)
            player.until(is_waiting)
        player.point_at((7, 4))
        check.look(player)


def skirmish(size, check):
    """Four sides, every build option, a queue of each length, and the result with its graphs."""
    player = in_battle(size, seats=("human",) * 4, map="large", battle=False)
    if not player.spots("build"):
        player.click("build_panel")
    for page in range(3):
        player.click("build_page", page)
        check.read_tips(player)
    for _job in range(TABLES.rules.bases.queue):
        player.click("build", "decoy")
        check.read_tips(player)
    view = player.view
    for place in (*(thing.hex for thing in view.structures), view.relays[0].hex):
        player.point_at(place)
        check.look(player)
    for seat in range(3):
        player.order(seat, Resign())
    check.look(player)


def maps(size, check):
    player = at_title(size)
    player.click("lobby", "frontline")
    for spot in player.spots("map"):
        player.click("map", spot.action.value)
        check.look(player)
    for choice in (("battle", True), ("player", (2, "hard")), ("player", (3, "hard"))):
        player.click(*choice)
        check.read_tips(player)


def watching(size, check):
    check.look(in_battle(size, seats=("random", "random")))


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("tour", [front, menus, shots, cripples, terrains, fight, skirmish, maps, watching])
def test_every_label_is_whole_in_the_window_and_clear_of_the_others(tour, size):
    tour(size, check := Inspection())
    assert not check.found, "\n".join(check.found)


@pytest.mark.parametrize("size", SIZES, ids="{0[0]}x{0[1]}".format)
def test_what_the_camera_takes_to_be_in_clear_view_is_under_no_panel(size):
    def covered():
        points, spots = product(range(0, size[0], 12), range(0, size[1], 12)), live_spots()
        clear = (point for point in points if in_clear_view(to_world(the(Camera), the(Viewport), *point)))
        return [point for point in clear if any(contains(spot.rect, *point) for spot in spots)]

    assert staged(plain(9, 30), mech(0, (4, 29)), mech(1, (4, 0)), size=size).ask(covered) == []
