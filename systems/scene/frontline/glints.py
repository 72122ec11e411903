import esper

from components.frontline.board import Hex
from components.frontline.scene import Ground
from components.scene import Animation, Camera, Layer, Level, Position, Sprite, Tier, Viewport
from systems.frontline.rules.hexes import neighbour
from systems.frontline.rules.land import on_map, terrain_at
from systems.scene.frontline.layout import centre, hexes_in, rise
from systems.scene.frontline.tile_art import variant
from systems.world import the

STEP = 256  # world pixels that the camera moves before the glints follow
SMALLEST_ZOOM = 0.7  # further out they would be too small to see, and too many
FRAMES = tuple(Sprite((Layer(f"effects/glint_{frame // 2}"),)) for frame in range(8))


class GlintSystem(esper.Processor):
    """Ripples on the open water in sight. They lie over the cached terrain, which is therefore not drawn again."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._entities: dict[tuple[Hex, tuple[float, float]], int] = {}

    def process(self) -> None:
        ground, camera, viewport = the(Ground), the(Camera), the(Viewport)
        x, y = camera.x // STEP * STEP, camera.y // STEP * STEP
        wanted = x, y, camera.zoom, viewport.width, viewport.height, ground.lit, ground.gap, id(ground.land)
        if wanted == self._drawn:
            return
        self._drawn = wanted
        across, down = viewport.width / 2 / camera.zoom, viewport.height / 2 / camera.zoom
        near = hexes_in(ground, x - across, y - down, x + STEP + across, y + STEP + down)
        spots = [
            (place, centre(ground, place)) for place in near if camera.zoom >= SMALLEST_ZOOM and _ripples(ground, place)
        ]
        for gone in self._entities.keys() - set(spots):
            esper.delete_entity(self._entities.pop(gone), immediate=True)
        for place, (left, top) in spots:
            if (place, (left, top)) not in self._entities:
                pick = variant(place)
                parts = (
                    Position(left + pick % 31 - 15, top + pick % 13 - 12),
                    Level(Tier.GROUND),
                    Animation(FRAMES, 2 * pick),
                )
                self._entities[place, (left, top)] = esper.create_entity(*parts)


def _ripples(ground: Ground, place: Hex) -> bool:
    """Not where something to the south would stand in front of them."""
    land, south = ground.land, neighbour(place, 3)
    if (
        not terrain_at(land, place).wades
        or variant(place) % 3 == 0
        or (ground.lit is not None and place not in ground.lit)
    ):
        return False
    return not on_map(land, south) or not (terrain_at(land, south).props or rise(land, south) > rise(land, place) + 8)
