from itertools import product

import esper
import pytest

from components.frontline.scene import Ground, Tile
from components.frontline.view import Scar
from components.scene import Camera, Chunk, Clock, Layer, Level, Position, Sprite, Viewport
from systems.frontline.rules.land import scarred
from systems.scene.camera import to_window
from systems.scene.frontline.layout import centre
from systems.scene.frontline.tiles import TileSystem
from systems.world import World, the
from tests.systems.frontline.kit import land_of, plain
from tests.systems.scene.kit import stage

HERE = 12, 12


def streamed(picture=None, size=(640, 480), zoom=1.0):
    ground = Ground(land_of(picture or plain(40, 40)))
    stage(ground, Viewport(*size), Camera(*centre(ground, HERE), zoom))
    return settled(TileSystem())


def settled(system):
    """Chunks outside the window come in over several frames."""
    before = None
    while before != (before := chunks()):
        system.process()
    return system


def chunks():
    return {chunk for _entity, chunk in esper.get_component(Chunk)}


def tiles():
    return {entity: tile.hex for entity, tile in esper.get_component(Tile)}


def count(side, size):
    with World("tiles"):
        streamed(plain(side, side), size)
        return len(tiles())


def test_the_number_of_tiles_follows_the_window_and_not_the_map():
    assert 0 < count(40, (640, 480)) == count(200, (640, 480)) < count(200, (1280, 720))


def test_a_tile_has_a_position_and_a_sprite_but_no_level_to_be_drawn_by_each_frame():
    streamed()
    assert len(esper.get_components(Tile, Position, Sprite)) == len(tiles()) > 0
    assert esper.get_component(Level) == []


@pytest.mark.parametrize("zoom", [0.4, 1.0, 2.0])
def test_one_frame_after_a_leap_or_a_zoom_every_hex_in_the_window_is_in_a_chunk(zoom):
    system, camera, ground = streamed(), the(Camera), the(Ground)
    (camera.x, camera.y), camera.zoom = centre(ground, (30, 28)), zoom
    system.process()
    spots = {place: to_window(camera, the(Viewport), *centre(ground, place)) for place in product(range(40), repeat=2)}
    places = tiles()
    drawn = {places[entity] for chunk in chunks() for entity in chunk.members}
    assert drawn > {place for place, (x, y) in spots.items() if 0 <= x <= 640 and 0 <= y <= 480} > {(30, 28)}
    assert {chunk.scale for chunk in chunks()} == {zoom}


def test_scrolling_away_and_back_leaves_nothing_behind():
    system = streamed()
    before = sorted(tiles().values())
    for way in (40, -40):
        for _frame in range(30):
            the(Camera).x += way
            system.process()
    settled(system)
    assert sorted(tiles().values()) == before


def test_a_still_scene_is_left_alone():
    system = streamed()
    before = chunks(), tiles()
    system.process()
    assert (chunks(), tiles()) == before


def mark(ground):
    ground.marks = {HERE: (Layer("mark"),)}


def light(ground):
    ground.lit = frozenset({HERE})


def collapse(ground):
    ground.land = scarred(ground.land, (Scar(HERE, 9999),))


@pytest.mark.parametrize("change", [mark, light, collapse])
def test_only_the_hex_that_changed_is_redrawn_with_the_chunks_that_show_it(change):
    system = streamed(plain(40, 40).replace(".", "L"))
    the(Ground).lit = frozenset()
    settled(system)
    old_tiles, old_chunks = tiles(), chunks()
    change(the(Ground))
    settled(system)
    assert {place for entity, place in tiles().items() if entity not in old_tiles} == {HERE}
    assert old_chunks - chunks() == {chunk for chunk in old_chunks if HERE in map(old_tiles.get, chunk.members)}
    assert len(chunks()) == len(old_chunks) > len(old_chunks - chunks())


def test_a_new_gap_redraws_every_hex():
    system = streamed()
    before = tiles()
    the(Ground).gap = 4
    settled(system)
    assert tiles() and tiles().keys().isdisjoint(before)


def test_in_a_running_game_a_zoom_is_spread_over_frames_while_the_old_chunks_stand_in():
    system = streamed(size=(1280, 720))
    the(Clock).step, the(Camera).zoom = 0.016, 0.4
    system.process()
    assert {(chunk.scale, chunk.stale) for chunk in chunks()} == {(1, True), (0.4, False)}
    settled(system)
    assert {(chunk.scale, chunk.stale) for chunk in chunks()} == {(0.4, False)}
    assert tiles().keys() == {entity for chunk in chunks() for entity in chunk.members}


def test_changed_chunks_may_wait_their_turn_and_can_be_drawn_meanwhile():
    ground = Ground(land_of(plain(40, 40)))
    stage(ground, Viewport(640, 480), Camera(*centre(ground, HERE), 1.0))
    system = settled(TileSystem(mends=2))
    old, number, the(Clock).step, ground.lit = chunks(), len(tiles()), 1 / 60, frozenset()
    system.process()
    assert len(chunks() - old) == 2
    assert all(esper.entity_exists(entity) for chunk in chunks() if not chunk.stale for entity in chunk.members)
    settled(system)
    assert chunks().isdisjoint(old) and (len(chunks()), len(tiles())) == (len(old), number)
