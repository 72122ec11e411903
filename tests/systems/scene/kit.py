"""Fill the current world with what a scene system reads, so that it is tested in three lines.

stage(Camera(x=100))
act(CameraSystem(), "drag", (30, 0))
assert the(Camera).x == 70
"""

import esper

from components.input import Action, Bindings, Input
from components.link import Link, Notice
from components.scene import Camera, Clock, Menu, Overlays, Viewport
from components.settings import Settings
from components.sound import Cues
from game.frontline.battle import populate
from systems.world import the
from tests.systems.frontline.kit import start

SHARED = Input, Viewport, Settings, Clock, Camera, Link, Notice, Menu, Overlays, Cues


def stage(*given):
    """The components that every scene has, with these in place of the defaults."""
    esper.create_entity(Bindings({}), *(kind() for kind in SHARED), *given)


def field(picture, *mechs, seat=0, playing=True, **rules):
    """One seat's scene of a drawn battle. Returns the match."""
    match = start(picture, *mechs, **rules)
    stage()
    populate(match.briefing, match.view(seat), playing)
    return match


def act(system, name, value=None):
    """Run a system for one frame that has this action."""
    the(Input).actions[:] = [Action(name, value)]
    system.process()
    the(Input).actions.clear()


def at_time(played, *systems):
    the(Clock).played = played
    for system in systems:
        system.process()
