"""Which images make up a hex. All of them come from the terrain table."""

from components.frontline.board import Hex, Land
from components.frontline.scene import Ground
from components.images import Lettering
from components.palette import WHITE
from components.scene import Label, Layer, Sprite, Text
from components.shapes import Solid
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import index_of, on_map, terrain_at
from systems.scene.drawing import figure, oval, stroke
from systems.scene.frontline.layout import LEVEL, WATER, elevation, hexagon, rise

REMEMBERED = 0.82  # how far terrain out of sight is faded
LEVEL_TINTS = ("#8F9FAA", "#A4B3BC", "#BBC9CF", "#D4E0E2", "#EDF1E8", "#FBFCF4", "#FFFFFF")  # low ground is darker
DARKEST = -3  # the level that has the first of them
_CORNERS = hexagon()
_DROPS = {f: figure(stroke([_CORNERS[f], _CORNERS[(f + 1) % 6]], "#141E2870", 3)) for f in (5, 0, 1)}
_PATCH = figure(oval(0, 0, 18, 13, "#6A6D6E", "#B5AC90", 3))  # a road with no exit yet, in the editor
GRID = Solid("#FFFFFF90", tuple(hexagon(0.98)), line=1)


def variant(place: Hex) -> int:
    """A number that looks random across the map."""
    return (place[0] * 73856093 ^ place[1] * 19349663) * 2654435761 >> 24 & 0xFFFF


def _fade(ground: Ground, place: Hex) -> float:
    return 0 if ground.lit is None or place in ground.lit else REMEMBERED


def tile_sprite(ground: Ground, place: Hex) -> Sprite:
    """Cliffs from the bottom up, the tile, its shore and road, the shade of higher ground, then the marks."""
    land, fade, pick = ground.land, _fade(ground, place), variant(place)
    terrain, index, height = terrain_at(land, place), index_of(land, place), rise(land, place)
    around = [neighbour(place, facing) for facing in range(6)]
    drops = [height - (rise(land, other) if on_map(land, other) else min(height, 0) - LEVEL) for other in around]
    sunk = WATER * terrain.wet

    exposed = max(*drops[2:5], 1 if ground.gap and not terrain.wet else 0)
    steps = reversed(range(-(-exposed // LEVEL)))
    layers = [Layer(f"terrain/cliff_{(pick + step) % 3}", 0, sunk + step * LEVEL, fade=fade) for step in steps]
    images = (land.board.depth[index] > 1 and terrain.deep_ground) or terrain.ground
    tint = WHITE if terrain.wet else LEVEL_TINTS[min(max(elevation(land, place) - DARKEST, 0), len(LEVEL_TINTS) - 1)]
    layers.append(Layer(images[pick % len(images)], 0, sunk, tint, fade=fade))
    if terrain.wet:
        layers += (Layer(f"terrain/foam_{f}", 0, sunk, fade=fade) for f in range(6) if _is_shore(land, around[f]))
    if roads := land.board.roads[index]:
        layers.append(Layer(f"{terrain.road}_{roads & 63}" if roads & 63 else _PATCH, fade=fade))
    for facing, drop in enumerate(drops):
        if drop <= -LEVEL:
            layers.append(Layer(f"terrain/shade_{facing}", 0, sunk))
        elif drop >= LEVEL and facing in _DROPS:
            layers.append(Layer(_DROPS[facing], 0, sunk))
    marks = ground.marks.get(place, ())
    if terrain.wades:
        layers += (Layer(mark.image, mark.x, mark.y + sunk, mark.tint) for mark in marks)
        marks = ()
    return Sprite((*layers, *marks))


def _is_shore(land: Land, place: Hex) -> bool:
    return on_map(land, place) and not terrain_at(land, place).wet


def prop_sprite(ground: Ground, place: Hex) -> Sprite | None:
    props = terrain_at(ground.land, place).props
    if not props:
        return None
    image = props[variant(place) % len(props)]
    return Sprite((Layer(f"{image}.shadow"), Layer(image, fade=_fade(ground, place))))


def note_text(ground: Ground, place: Hex) -> Text | None:
    labels = ground.notes[place].labels if place in ground.notes else ()
    if ground.numbered:  # as two strings, which whole columns and rows share
        column, row = (
            Lettering(f"{place[0]},", 13, "SemiBold", 1, outlined=True),
            Lettering(str(place[1]), 13, "SemiBold", outlined=True),
        )
        labels += Label(column, 0, -22), Label(row, 3, -22)
    return Text(labels) if labels else None
