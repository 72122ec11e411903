import esper

from components.frontline.scene import Tile
from components.palette import DANGER, GOOD
from components.scene import Level
from components.shapes import Solid
from tests.game.frontline.kit import staged
from tests.systems.frontline.kit import NORTH, SOUTH, mech


def drawn():
    return {(solid.colour, bool(solid.line)) for _entity, (solid, _level) in esper.get_components(Solid, Level)}


def gridded():
    return {tile.hex for _entity, (tile, _solid) in esper.get_components(Tile, Solid)}


def match():
    picture = "\n".join([". . . . ."] * 2 + [". . X . ."] + [". . . . ."] * 2)
    return staged(picture, mech(0, (2, 4), NORTH), mech(1, (2, 0), SOUTH), mech(1, (4, 4), SOUTH), fog=False)


def test_the_sight_overlay_draws_a_line_to_each_enemy_and_outlines_what_blocks_one():
    player = match()
    player.key("overlay", "sight")
    assert player.ask(drawn) == {(GOOD, False), (DANGER, False), (DANGER, True)}
    player.key("overlay", "sight")
    assert not player.ask(drawn)


def test_the_grid_overlay_outlines_every_hex_in_the_backdrop():
    player = match()
    assert not player.ask(gridded)
    player.key("overlay", "grid")
    player.frames(20)
    assert len(player.ask(gridded)) == 25
