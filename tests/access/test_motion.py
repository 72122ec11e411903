"""With reduced motion nothing flashes, flickers or flies about, in any mode. Each test shows that it does without."""

import esper
import pytest

from components.blast.scene import Piece
from components.ranks.commands import Move
from components.scene import Camera, Level, Sprite
from components.shapes import Body
from systems.scene.camera import look_at
from tests.game.blast import couch
from tests.game.frontline.kit import staged
from tests.game.ranks.table import begun
from tests.layout.frontline_tours import TABLES, shipped
from tests.systems.blast.kit import bomb, gear
from tests.systems.frontline.kit import NORTH, SOUTH, plain

pytestmark = pytest.mark.parametrize("reduced", [False, True])
BRIGHT = "effects/flash", "effects/blast", "effects/clash"


def bright():
    images = (layer.image for _entity, sprite in esper.get_component(Sprite) for layer in sprite.layers)
    found = {kind for image in images for kind in BRIGHT if isinstance(image, str) and image.startswith(kind)}
    return found | {"debris" for _shard in esper.get_component(Body)}


def slowly(player, reduced):
    player.app.settings.reduced_motion, player.app.settings.animation_speed = reduced, 1
    return player


def watch(player, frames, question=bright):
    seen = set()
    for _frame in range(frames):
        player.frames()
        seen |= player.ask(question)
    return seen


def test_a_volley(reduced):
    mechs = shipped(0, (4, 5), NORTH, "assault"), shipped(1, (4, 3), NORTH, "decoy")
    player = slowly(staged(plain(9, 9), *mechs, tables=TABLES), reduced)
    player.key("target")
    player.key("fire")
    assert watch(player, 80) == (set() if reduced else {"effects/flash", "effects/blast", "debris"})


def test_the_camera_cuts_instead_of_gliding(reduced):
    mechs = shipped(0, (4, 5), NORTH, "scout"), shipped(1, (50, 3), SOUTH, "scout")
    player = slowly(staged(plain(60, 9), *mechs, tables=TABLES), reduced)
    player.ask(look_at, (3000, 300))
    player.frames()
    assert (player.the(Camera).heading is None) == reduced


def test_a_fight_in_ranks(reduced):
    player = begun()
    player.move(34, 44)
    player.order(1, Move(64, 54))
    slowly(player, reduced).app.session.step(0, Move(44, 54))
    assert watch(player, 50) == (set() if reduced else {"effects/clash"})


def test_blast(reduced):
    def looks():
        rows = esper.get_components(Piece, Sprite, Level)
        return {(entity, sprite, level.opacity) for entity, (_piece, sprite, level) in rows}

    def changes(frames):
        return len(watch(gamer, frames, looks)) - len(gamer.ask(looks))

    things = bomb(1, 0, due=120), gear(0, shield=True)
    gamer = slowly(couch.staged("0.1#2", *things, seats=("human",) * 3), reduced)
    assert bool(changes(50)) != reduced  # the bomb's pulse
    assert watch(gamer, 76) == (set() if reduced else {"effects/blast", "debris"})
    assert gamer.view.flames and bool(changes(14)) != reduced  # the flames, and the mech that has lost its shield
