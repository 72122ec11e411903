import esper

from components.frontline.scene import Ground, Playback
from components.scene import Animation, Layer, Level, Position, Sprite, Tier
from systems.scene.frontline.layout import centre, flat
from systems.scene.frontline.units import contact_look
from systems.world import the


class RemainsSystem(esper.Processor):
    """Keeps an entity for each known wreck, and for each mark of a lost contact."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._entities: list[int] = []

    def process(self) -> None:
        view, ground = the(Playback).shown, the(Ground)
        if (view.wrecks, view.ghosts, ground.gap) == self._drawn:
            return
        self._drawn = view.wrecks, view.ghosts, ground.gap
        for entity in self._entities:
            esper.delete_entity(entity, immediate=True)
        self._entities = []
        for wreck in view.wrecks:
            design = ground.land.tables.mechs.get(wreck.design)
            image = f"mechs/{design.model}_wreck" if design else "base/wreck"
            at, depth = Position(*centre(ground, wreck.hex)), flat(ground, wreck.hex)[1]
            hulk = Sprite((Layer(f"{image}.shadow"), Layer(image)))
            self._entities.append(esper.create_entity(at, hulk, Level(Tier.GROUND + 1, depth)))
            self._entities.append(
                esper.create_entity(at, Animation(SMOKE, sum(wreck.hex)), Level(Tier.UNITS, depth - 1))
            )
        for ghost in view.ghosts:
            level = Level(Tier.PLATES, opacity=0.35)
            self._entities.append(
                esper.create_entity(Position(*centre(ground, ghost.hex)), *contact_look(ghost.seat), level)
            )


def _smoke(frame: int) -> Sprite:
    ages = [(frame + 8 * puff) % 24 / 24 for puff in range(3)]
    return Sprite(
        tuple(
            Layer(
                f"effects/smoke_{puff}",
                4 + 12 * age,
                -14 - 44 * age,
                f"#9098A0{round(200 * (1 - age)):02X}",
                0.5 + age / 2,
            )
            for puff, age in enumerate(ages)
        )
    )


SMOKE = tuple(_smoke(frame) for frame in range(24))
