"""Seeded runs of strokes, keys and resizes."""

from random import Random

import esper
import pytest

from components.frontline.scene import Ground, Tile
from components.input import Signal
from components.scene import Sprite
from game.editor.filing import first_obstacle
from game.frontline.editor.roads import BEGUN
from game.frontline.editor.words import ROADS
from systems.scene.frontline.tile_art import tile_sprite
from systems.world import each, the
from tests.game.editor.kit import editing

KEYS = *(f"_{number}" for number in range(1, 10)), *"QEEBCMN", "SPACE", "DELETE", "LEFT", "DOWN"


def ground(draft):
    """A road of one hex is not saved, as the list of problems says."""
    layers = {
        name: grid.replace(bytes([BEGUN]), b"\0") if name == ROADS else grid for name, grid in draft.layers.items()
    }
    return layers, sorted((marker.kind, marker.what, marker.cell) for marker in draft.markers)


def stale_tiles():
    drawn = {}
    for entity, tile in each(Tile):
        drawn.setdefault(tile.hex, esper.component_for_entity(entity, Sprite))
    return [place for place, sprite in drawn.items() if sprite != tile_sprite(the(Ground), place)]


def meddle(author, random):
    draft, luck = author.draft, random.random()
    if luck < 0.45:
        author.chord(random.choice(KEYS))
    elif luck < 0.85:
        button = random.choice(["mouse_left"] * 4 + ["mouse_right"])
        points = [(random.randrange(260, 1040), random.randrange(60, 680)) for _point in range(random.randint(1, 3))]
        author.send(Signal("press", button, *points[0]))
        for point in points[1:]:
            author.move_to(*point)
        author.send(Signal("release", button, *points[-1]))
    elif luck < 0.95:
        author.chord("LCTRL", random.choice("ZZY"))
    else:
        author.chord("LCTRL", "R")
        author.click("anchor", (random.randrange(3), random.randrange(3)))
        author.type(str(max(9, draft.columns + random.randint(-4, 4))))
    if author.pages:
        author.type("2")
        author.pages.clear()
    author.frames()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", ["frontline", "blast"])
def test_what_has_no_obstacle_can_be_saved_and_all_of_it_can_be_undone_and_redone(mode, seed):
    author, random = editing(mode), Random(seed)
    saves = 0
    desk, first = author.app.desk, author.draft
    for _step in range(120):
        before = author.draft
        meddle(author, random)
        if author.draft is not before and not first_obstacle(desk):
            saves += 1
            _data, path = desk.proof(author.draft)
            assert ground(desk.kit.read(path).draft) == ground(author.draft)
    author.frames(30)
    assert not (mode == "frontline" and author.ask(stale_tiles))
    last, steps = author.draft, len(desk.work.done)
    for key, goal in ("Z", first), ("Y", last):
        for _step in range(steps):
            author.chord("LCTRL", key)
        assert author.draft == goal
    assert steps > 10 and saves > 3
