import esper

from components.errors import UserError
from components.link import Notice
from game.frontline.mode import FRONTLINE
from game.scene import FRAMES_KEPT
from game.session import Session
from tests.e2e.screen import python
from tests.game.frontline.kit import Player, at_title, options

PEOPLE = "human", "human"


def test_scenes_change_only_once_the_frames_systems_have_run():
    app, order = at_title().app, []

    class Last(esper.Processor):
        def process(self):
            order.append("systems")

    app.go(lambda: order.append("change"))
    app.frame(0, [Last()])
    app.frame(0)
    assert order == ["systems", "change"]


def test_a_match_that_cannot_start_says_why_and_leaves_the_screen_as_it_was():
    player = at_title()

    def fail():
        raise UserError("There is no such map.")

    player.app.go(fail)
    player.frames(2)
    assert player.the(Notice).words == "There is no such map." and player.spots("lobby")


def test_going_round_the_screens_leaves_no_world_behind():
    app = Player().app
    before, current = len(esper.list_worlds()), esper.current_world
    for _visit in range(2):
        app.open_title()
        app.open_lobby(FRONTLINE)
        app.open_match(Session(FRONTLINE, options(seats=PEOPLE)))
        app.frame(0)
    app.close()
    assert (len(esper.list_worlds()), esper.current_world) == (before, current)


def test_each_systems_time_is_kept_for_the_latest_frames_only():
    player = at_title()
    player.frames(FRAMES_KEPT + 5)
    scene = player.app.scene
    assert len(scene.overlays.frames) == FRAMES_KEPT
    assert scene.overlays.frames[-1].keys() == {type(system).__name__ for system in scene.schedule}


def test_the_whole_application_runs_without_a_graphics_library():
    script = f"""
import sys
from tests.game.frontline.kit import at_title, in_battle
at_title(), in_battle(seats={PEOPLE})
print(sorted({{"arcade", "pyglet"}} & sys.modules.keys()))
"""
    result = python("-c", script)
    assert (result.stdout, result.stderr) == ("[]\n", "")
