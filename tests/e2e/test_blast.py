"""Blast in a real window, with the X server's own key events."""

from components.blast.scene import Stage
from components.blast.view import Phase
from components.input import Input
from components.scene import Menu
from systems.world import the

ARENA = '''name = "Yard"
theme = "meadow"
grid = """
#######
#.....#
#.S.S.#
#.....#
#######
"""
'''


def is_fighting():
    return the(Stage).view.phase is Phase.FIGHT


def rows(player):
    return [body.cell // 9 - 1 for body in player.the(Stage).view.bodies]


def test_two_players_hold_keys_at_once_and_a_key_let_go_elsewhere_works_again(launch, tmp_path):
    (tmp_path / "yard.toml").write_text(ARENA)
    player = launch("play", "blast", "--seats", "human,human", "--map", str(tmp_path / "yard.toml"))
    player.xdotool("windowfocus", "--sync", player.window)
    player.until(is_fighting)
    player.xdotool("keydown", "w", "keydown", "Down")
    player.wait(lambda: rows(player) == [1, 3], "walked apart")

    player.xdotool("windowfocus", 0, "mousemove", 1279, 1023)
    player.wait(lambda: player.the(Menu).pages == ["pause"], "paused")
    player.xdotool("keyup", "w", "keyup", "Down", "windowfocus", "--sync", player.window, "key", "Escape")
    player.wait(lambda: not player.the(Menu).pages and not player.the(Input).held, "resumed")

    player.xdotool("keydown", "s")
    player.wait(lambda: rows(player) == [3, 3], "walked back")
    player.xdotool("keyup", "s", "key", "w")
    player.wait(lambda: player.the(Stage).view.bodies[0].facing == 0, "answered one tap of the key")
