"""Nothing on the screen depends on an enemy that the seat has not found."""

from copy import copy

import esper

from components.frontline.commands import EndTurn, Order
from components.frontline.scene import Ground
from components.input import Hotspots
from components.link import Log
from components.overlays import OVERLAYS
from components.scene import Camera, Level, Overlays, Position, Sprite, Text
from systems.world import each, the
from tests.game.frontline.kit import is_still, staged
from tests.systems.frontline.kit import NORTH, SOUTH, mech, plain, steps

HOME, LURKS = (10, 12), (10, 6)
# The panel hides the log, and the frame graph shows the time taken.
OPEN_OVERLAYS = frozenset(name for name, overlay in OVERLAYS.items() if not overlay.secret) - {"panel", "frames"}


def everything_shown():
    """The minimap, the log and the rest of the interface are all sprites, strings and hotspots."""
    kinds = Position, Level, Sprite, Text, Hotspots
    drawn = [[copy(esper.try_component(entity, kind)) for kind in kinds] for entity, _at in each(Position)]
    return drawn, dict(the(Ground).marks), the(Ground).lit, copy(the(Camera)), list(the(Log).lines)


def film(*lurkers):
    """What seat 0 is shown as it looks around and plans, and as the enemy then moves. Its mech has no sensors."""
    player = staged(plain(14, 14), mech(0, HOME, NORTH, "blind"), mech(1, (0, 0), SOUTH), *lurkers)
    session = player.app.session
    player.the(Overlays).on = OPEN_OVERLAYS

    def enemys_turn():
        for unit in session.match.view(1).units:
            if unit.seat == 1:
                session.step(1, Order(unit.handle, steps("LF")))
        player.frames(3)

    for deed in (
        lambda: player.key("threats"),
        lambda: player.click_hex(LURKS),
        lambda: player.key("jump"),
        lambda: player.point_at((10, 7)),
        lambda: player.key("end_turn"),
        enemys_turn,
        lambda: player.order(1, EndTurn()),
    ):
        deed()
        player.until(is_still)
        yield player.ask(everything_shown)


def test_the_screen_is_the_same_whether_or_not_and_wherever_an_unseen_enemy_exists():
    alone = list(film())
    for lurker in (mech(1, LURKS, NORTH, "battery"), mech(1, (10, 7), NORTH, "jumper"), mech(1, (2, 13))):
        assert list(film(lurker)) == alone, lurker
    assert next(film(mech(1, (12, 12)))) != alone[0], "an enemy in sight must show"


def test_every_contact_looks_alike():
    def shown(design, facing):
        player = staged(plain(20, 20), mech(0, HOME), mech(1, LURKS, facing, design))
        player.key("threats")
        player.key("overlay", "inspector")
        player.click_hex(LURKS)
        assert player.shows("contact")
        return player.ask(everything_shown)

    assert shown("battery", SOUTH) == shown("dummy", NORTH)
