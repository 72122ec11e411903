"""The way from a click to the pixels, as docs/architecture.md shows it."""

from game.session import Session
from tests.game.frontline.kit import Player

WAY = ["InputSystem", "OrderSystem", "HostSystem", "PlaybackSystem"]


def test_every_mode_takes_the_same_way_within_one_frame(mode, adapter):
    player = Player()
    player.app.open_match(Session(mode, adapter.options, screens=[0]))
    names = [type(system).__name__.replace("TickSystem", "HostSystem") for system in player.app.scene.schedule]
    assert [name for name in names if name in WAY] == WAY
