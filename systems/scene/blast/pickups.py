from collections.abc import Iterator
from math import sin

from components.blast.scene import Stage
from components.scene import Tier
from systems.scene.blast.mirror import Look, MirrorSystem
from systems.scene.blast.places import art, centre, unit


class PickUpSystem(MirrorSystem):
    def looks(self, stage: Stage) -> Iterator[Look]:
        for pickup in stage.view.pickups:
            bob = round(2 * sin(stage.now / 11 + pickup.cell)) - 2
            layers = art(stage, "pickup.shadow") + art(stage, f"pickup_{pickup.kind}", y=bob * unit(stage))
            yield Look(pickup.cell, pickup.cell, centre(stage, pickup.cell), Tier.PLATES, layers)
