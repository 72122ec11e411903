"""Two real windows, each on a machine of its own, play every mode from the title screen."""

from contextlib import ExitStack

import pytest

from components.blast.scene import Stage
from components.blast.view import Phase
from components.input import Signal
from components.ranks.scene import Knowledge
from components.scene import Viewport
from tests.e2e.lan import lan  # noqa: F401
from tests.e2e.remote import RemotePlayer
from tests.e2e.screen import require


class Friend(RemotePlayer):
    def find_window(self):
        """The two share a display, for its clipboard, and are told apart by their heights."""
        windows = self.xdotool("search", "--onlyvisible", "--name", "Cinderhex").decode().split()
        size = f"640x{self.the(Viewport).height}".encode()
        return next(int(window) for window in windows if size in self.xdotool("getwindowgeometry", window))


@pytest.fixture(scope="module")
def friends(lan, display, tmp_path_factory):  # noqa: F811
    """Each test finds them at the title screen, and leaves them there."""
    require("xdotool")
    tmp_path = tmp_path_factory.mktemp("friends")
    with ExitStack() as stack:
        players = []
        for number, machine in enumerate(lan):
            within = [*machine, "env", f"CINDERHEX_HOME={tmp_path / str(number)}"]
            player = Friend(display, tmp_path / f"stderr{number}", "--window", f"640x{480 + number}", within=within)
            stack.enter_context(player.game)
            stack.callback(player.game.kill)
            players.append(player)
        for number, player in enumerate(players):
            player.xdotool("windowmove", "--sync", player.window, 640 * number, 500)
        yield players


def click(player, *action):
    player.wait(lambda: player.spots(*action), f"offered {action}")
    player.click(*action)


def chord(player, *keys):
    player.xdotool("windowfocus", "--sync", player.window)
    player.send(*(Signal("press", key) for key in keys), *(Signal("release", key) for key in reversed(keys)))


def sees(player, words):
    player.wait(lambda: player.shows(words), f"showed {words}")


def meet(host, guest, mode):
    """Eight clicks, and nothing typed."""
    for player, *action in ((host, "host"), (host, "mode", mode), (host, "start"), (guest, "join")):
        click(player, *action)
    guest.wait(lambda: guest.shows(f"{mode}  ·") and len(guest.spots("knock")) == 1, "listed this room and no earlier")
    for player, *action in ((guest, "knock"), (host, "admit"), (guest, "ready"), (host, "start")):
        click(player, *action)
    for player in (host, guest):
        sees(player, "Press Y to chat")


def resign(loser, winner):
    for action in (("page", "pause"), ("page", "resign"), ("resign",)):
        click(loser, *action)
    sees(loser, "Defeat")
    sees(winner, "Victory")


def test_frontline_is_found_on_the_lan_and_played_to_its_replay(friends):
    host, guest = friends
    meet(host, guest, "frontline")
    click(host, "end_turn")
    sees(guest, "Your turn")
    resign(guest, host)
    click(guest, "room replay")
    guest.wait(lambda: not guest.shows("Defeat"), "left the result")
    click(host, "title")
    sees(guest, "The host has closed the room")
    click(guest, "page", "pause")
    click(guest, "title")


def test_ranks_is_joined_by_a_copied_invitation_and_played(friends):
    host, guest = friends
    for action in (("host",), ("mode", "ranks"), ("start",), ("copy",)):
        click(host, *action)
    click(guest, "join")
    sees(guest, "1 seat free")
    chord(guest, "Control_L", "v")
    click(guest, "call")
    click(guest, "ready")
    click(host, "start")
    for player in friends:
        click(player, "confirm")
    guest.wait(lambda: guest.the(Knowledge).view.round, "began")
    sees(host, "Your turn")
    resign(host, guest)
    for player in friends:
        click(player, "title")


def test_blast_is_found_on_the_lan_and_a_round_is_won(friends):
    host, guest = friends
    meet(host, guest, "blast")
    guest.wait(lambda: guest.the(Stage).view.phase is Phase.FIGHT, "began")
    chord(guest, "space")
    for player in friends:
        player.wait(lambda player=player: player.the(Stage).view.tallies[0].wins == 1, "saw the round won")
    for action in (("page", "pause"), ("page", "leave"), ("give up",)):
        click(host, *action)
    sees(guest, "The host has closed the room")
    click(guest, "title")
