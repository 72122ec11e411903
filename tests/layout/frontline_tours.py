"""Frontline's screens, and the states of its panels."""

from msgspec.structs import replace

from components.frontline.commands import KICK, Resign
from components.frontline.mech import Heat
from components.frontline.tables import Part
from components.input import Signal
from components.overlays import OVERLAYS
from game.frontline.mode import FRONTLINE
from game.session import Session
from resources.frontline import load_tables
from resources.frontline_maps import shipped_scenarios
from systems.frontline.rules.body import new_card, strike
from tests.game.frontline.kit import Player, at_title, in_battle, is_still, is_waiting, options, staged
from tests.layout.inspection import SMALLEST, each_of, pages
from tests.systems.frontline.kit import LETTERS, NORTH, SOUTH, mech, plain

TABLES = load_tables()
HOME = 6, 14


def menus(check):
    player = in_battle(SMALLEST, seats=("human", "human"))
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


def shots(check):
    """Each shipped mech, running hot, aims at a mech beside it, one in cover, a contact, one behind and a building."""
    beside, covered, contact, behind, building = (6, 12), (8, 11), (4, 7), (6, 16), (3, 11)
    terrain = {covered: "T", (7, 12): "t", building: "X"}
    picture = "\n".join(" ".join(terrain.get((x, y), ".") for x in range(13)) for y in range(18))
    for design in TABLES.mechs:
        enemies = [shipped(1, place, SOUTH, design) for place in (beside, covered, contact, behind)]
        own = shipped(0, HOME, NORTH, design, heat=Heat(TABLES.rules.heat.shutdown[0][0] - 1))
        player = staged(picture, own, *enemies, tables=TABLES)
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


def cripples(check):
    for design in TABLES.mechs:
        body = new_card(TABLES, design, NORTH).body
        for part in (Part.LEFT_ARM, Part.RIGHT_ARM, Part.LEFT_TORSO, Part.RIGHT_TORSO, Part.LEFT_LEG):
            body = strike(body, part, body.armour[part] + body.structure[part])
        spent = replace(new_card(TABLES, design, NORTH).armament, ammo=(0,) * len(TABLES.mechs[design].mounts))
        states = {"body": body}, {"heat": Heat(30, shutdown=True)}, {"armament": spent}
        squad = [shipped(0, (3 + 2 * n, 6), NORTH, design, **state) for n, state in enumerate(states)]
        player = staged(plain(12, 10), *squad, shipped(1, (5, 3), SOUTH, design), size=SMALLEST, tables=TABLES)
        for _seat, place, _card in squad:
            player.click_hex(place)
            check.look(player)
            player.point_at((5, 3))
            check.look(player)


def terrains(check):
    row = " ".join(f"{letter}-1" for letter in LETTERS)
    player = staged("\n".join([row, *[". " * len(LETTERS)] * 20]), mech(0, (0, 20)), mech(1, (9, 20)), size=SMALLEST)
    for column in range(len(LETTERS)):
        assert player.point_at((column, 0))
        check.look(player)


def fight(check):
    """The log fills up, with the overlays on, until the result."""
    squads = [
        shipped(seat, (2 + 2 * n, row), way, design)
        for seat, row, way in ((0, 5, NORTH), (1, 2, SOUTH))
        for n, design in enumerate(TABLES.rules.force)
    ]
    player = staged(plain(14, 8), *squads, size=SMALLEST, tables=TABLES, seats=("human", "normal"), debug=True)
    for name in (None, "log", *OVERLAYS):
        if name:
            player.key(*(("log",) if name == "log" else ("overlay", name)))
        if name in (None, "log"):
            player.click("end_turn")
            check.look(player)
            player.until(is_waiting)
        player.point_at((7, 4))
        check.look(player)


def skirmish(check):
    """Four sides, every build option, a queue of each length, and the result with its graphs."""
    player = in_battle(SMALLEST, seats=("human",) * 4, map="large", battle=False)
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


def maps(check):
    player = at_title(SMALLEST)
    player.click("lobby", "frontline")
    pages(player, check)
    each_of(player, check, "map")
    player.click("map", "small")
    for choice in (("battle", True), ("player", (2, "hard")), ("player", (3, "hard"))):
        player.click(*choice)
        check.read_tips(player)


def watching(check):
    check.look(in_battle(SMALLEST, seats=("random", "random")))


def scenarios(check):
    """The briefing, and the objectives."""
    for key in shipped_scenarios():
        chosen = options(map=key, battle=False)
        player = Player(SMALLEST).open(Session(FRONTLINE, replace(chosen, seats=FRONTLINE.usual_seats(chosen))))
        check.look(player)
        player.press("ESCAPE")
        check.read_tips(player)
