"""Each mode is played from the title screen to its result with no mouse."""

from contextlib import closing

import pytest

from components.frontline.scene import Aids, Cursor, Ground, Knowledge, Plan, Preview
from components.input import Action, Signal
from components.link import Link
from components.ranks import scene as ranks
from components.ranks.pieces import SIDE, Rank
from components.scene import Camera, Menu
from game.frontline.mode import FRONTLINE
from game.records import saves
from game.records.reader import Reader
from game.screens.hand_over import GUARD
from game.session import Session
from game.ui.hints import TIP_DELAY
from systems.frontline.rules.hexes import distance
from systems.ranks.rules.board import turned
from systems.scene.camera import in_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.planning import is_enemy
from systems.scene.ranks.knowing import squares_open_to
from systems.world import the
from tests.access.keyboard import Typist, at_title
from tests.game.frontline.kit import FRAME, drawn_session, is_still, is_waiting, options
from tests.game.records.kit import played
from tests.game.screens.online.party import Party
from tests.game.screens.test_saves import shelf, write
from tests.layout.frontline_tours import TABLES, shipped
from tests.systems.frontline.kit import NORTH, SOUTH, plain


def has_result():
    return the(Menu).pages == ["result"]


def test_frontline():
    player, shots = at_title(), 0
    for choice in (("lobby", "frontline"), ("battle", True), ("map", "quick"), ("start",)):
        player.click(*choice)
    player.until(is_waiting)
    while not player.view.outcome:
        for _mech in player.the(Preview).awaiting:
            known, preview = player.the(Knowledge), player.the(Preview)
            if player.view.outcome or not preview.paths:
                break
            foes = [it.hex for it in known.view.units if is_enemy(known, it)] or [known.briefing.board.starts[1]]
            player.click_hex(min(preview.paths, key=lambda place: abs(distance(place, foes[0]) - 3)))
            player.press("G")
            shots += (fires := bool((shot := player.the(Preview).targeting) and shot.mounts))
            player.press("F" if fires else "TAB")
            player.until(is_waiting)
        if not player.view.outcome:
            player.press("ENTER")
            player.until(is_waiting)
    player.until(has_result)
    assert shots > 3
    player.click("title")
    assert player.spots("lobby")


def staged(design, size=(12, 10)):
    mechs = shipped(0, (5, 6), NORTH, design), shipped(1, (5, 2), SOUTH, "trooper")
    return Typist().open(drawn_session(plain(*size), *mechs, tables=TABLES))


def test_a_button_that_asks_for_a_hex_hands_the_keys_to_the_cursor():
    player = staged("jumper")
    player.click("jump")
    assert player.app.input.focus is None and player.cell == (5, 6)
    player.click_hex((7, 4))
    player.press("SPACE")
    assert (7, 4) in [unit.hex for unit in player.view.units]


def test_mines_and_measuring():
    player = staged("sapper")
    player.steer_to((9, 3))
    player.press("I")
    assert player.the(Cursor).ranging and player.the(Preview).targeting.hex == (9, 3)
    player.press("I")
    player.press("M")
    player.click_hex((5, 5))
    assert [mine.hex for mine in player.view.mines] == [(5, 5)]


def test_in_the_panels_enter_uses_the_control_and_a_tooltip_explains_it():
    player = staged("trooper")
    player.press("G")
    player.click("weapon", 0)
    assert 0 not in player.the(Plan).mounts and player.view.to_move == (0,)
    player.focus_on("page", "pause")
    player.app.frame(2 * TIP_DELAY)
    assert player.shows("Menu and controls")
    player.press("ESCAPE")
    assert player.app.input.focus is None and not player.the(Menu).pages


def test_the_arrows_scroll_until_the_cursor_is_brought_out_even_with_no_mouse():
    player = staged("trooper", (60, 10))
    before = player.the(Camera).x
    player.send(Signal("press", "RIGHT"))
    player.frames(5)
    assert player.cell is None and player.the(Camera).x > before


def test_a_held_arrow_carries_the_cursor_and_the_view_across_the_map_until_the_mouse_moves():
    player = staged("trooper", (60, 10))
    before = player.the(Camera).x
    player.press("X")
    player.send(Signal("press", "RIGHT"))
    player.frames(130)
    player.send(Signal("release", "RIGHT"))
    player.until(is_still)
    assert player.the(Cursor).hex == (59, 6) and player.the(Camera).x > before
    assert player.ask(lambda: in_window(centre(the(Ground), (59, 6))))
    player.app.input.signals.append(Signal("move", "", 600, 300))
    player.frames()
    assert player.cell is None
    before = player.the(Camera).x
    player.press("LEFT")
    assert player.cell is None and player.the(Camera).x < before


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_building_the_queue_and_the_hand_over(size):
    player = Typist(size).open(Session(FRONTLINE, options(battle=False, seats=("human", "human"))))
    if not player.spots("build"):
        player.press("P")
    player.click("build_page", 2)
    player.click("build", "decoy")
    player.click("build", "turret")
    assert player.the(Aids).placing == "turret"
    player.press("X")
    player.click("hasten", 1)
    assert [job.kind for job in player.view.bases[0].queue] == ["turret", "decoy"]
    player.click("cancel", 0)
    assert [job.kind for job in player.view.bases[0].queue] == ["decoy"]
    player.click("cancel", 0)
    assert player.app.input.focus and not player.view.bases[0].queue
    player.click("end_turn")
    player.frames(round(2 * GUARD / FRAME) + 20)
    player.press("ENTER")
    player.frames(2)
    assert player.app.seat == 1 and not player.app.input.modal


def test_ranks():
    def click(square):
        row, column = divmod(turned(square, 0), SIDE)
        player.click_hex((column, SIDE - 1 - row))

    def known():
        return player.the(ranks.Knowledge)

    player = at_title()
    for choice in (("lobby", "ranks"), ("rule", ("army", "barrage")), ("player", (1, "easy")), ("start",), ("clear",)):
        player.click(*choice)
    player.click("rank", Rank.MARSHAL)
    for square in (34, 34, 35):
        click(square)
    assert player.the(ranks.Draft).ranks[34:36] == (Rank.EMPTY, Rank.MARSHAL)
    player.press("DELETE")
    assert Rank.MARSHAL not in player.the(ranks.Draft).ranks
    player.press("F")
    player.press("ENTER")
    player.until(lambda: the(ranks.Knowledge).view.round and the(Link).caught_up)
    enemy = next(piece for piece in known().view.pieces if piece.seat == 1)
    click(enemy.square)
    player.click("guess", Rank.FLAG)
    assert dict(known().view.guesses) == {enemy.handle: Rank.FLAG}
    while not (view := known().view).outcome:
        goal = min(piece.square for piece in view.pieces if piece.seat == 1)
        moves = [(it.square, to) for it in view.pieces if it.seat == 0 for to in squares_open_to(known(), it)]
        for square in min(
            moves, key=lambda move: abs(move[1] // SIDE - goal // SIDE) + abs(move[1] % SIDE - goal % SIDE)
        ):
            click(square)
        assert known().view != view
        player.until(lambda: the(ranks.Knowledge).view.to_move != (1,))
    player.until(has_result)


def test_blast():
    player = at_title()
    player.click("lobby", "blast")
    player.click("start")
    for _bomb in range(2000):
        if player.ask(has_result):
            break
        player.send(Signal("release", "SPACE"), Signal("press", "SPACE"))
        player.frames(10)
    assert player.app.session.standing.tallies[0].own_goals and player.spots("again")


def test_the_arrows_scroll_a_long_list_to_its_end_and_page_up_goes_back():
    shelf(20)
    player, names = at_title(), []
    player.click("page", "load")
    player.focus_on("load")
    while (focus := player.app.input.focus).name == "load" and focus.value.path not in names:
        names.append(focus.value.path)
        player.press("DOWN")
        player.frames()
    assert names == [saves.path_for(str(number)) for number in range(20)]
    for _page in range(7):
        player.press("PAGEUP")
    assert player.shows("Save 0")


def test_saving_and_seeking():
    player = Typist().open(played(60))
    player.press("ESCAPE")
    player.click("page", "save")
    write(player, "By keys")
    player.press("ENTER")
    (entry,) = saves.listing()
    player = at_title()
    player.click("page", "load")
    player.click("watch")
    player.press("SPACE")
    player.focus_on("seek")
    replay, places = player.app.session, []
    for key in ("RIGHT", "RIGHT", "LEFT"):
        player.press(key)
        player.frames(2)
        places.append(replay.at)
    assert Reader(entry.path).header.name == "By keys" and places[0] == places[2] < places[1]
    assert player.app.input.focus == Action("seek")


def test_hosting_chat_and_starting_online():
    with closing(Party()) as party:
        party.players.append(host := at_title())
        host.click("host")
        write(host, "Ann")
        for choice in (("mode", "ranks"), ("player", (1, "easy")), ("start",)):
            host.click(*choice)
        party.until(lambda: host.spots("watch"))
        write(host, "Hello all")
        host.press("ENTER")
        party.until(lambda: host.app.visit.guest.chat)
        party.click(host, "start")
        party.until(lambda: host.app.session)
        assert host.app.visit.guest.chat[0].words == "Hello all"
