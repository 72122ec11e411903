"""How each event about buildings, structures, relays and mines is shown."""

from msgspec.structs import replace

from components.frontline.events import Blast, Captured, Delivered, Razed, Sapped, Scarred, Surveyed
from components.frontline.scene import Ground, Playback
from components.language import _
from components.palette import SEATS
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.land import scarred
from systems.frontline.rules.mines import blast_of
from systems.frontline.rules.moving import walls_of
from systems.scene.camera import look_at
from systems.scene.cues import cue
from systems.scene.effects import blast, caption, explosion, puff
from systems.scene.frontline import effects
from systems.scene.frontline.layout import centre
from systems.world import the

RIPPLE = 0.07  # seconds for a blast to cross a hex


def show_ground_event(
    ground: Ground, event: Scarred | Surveyed | Razed | Blast | Sapped | Delivered | Captured, now: float
) -> float:
    """Bring the shown view up to date, and return how long the next event must wait.

    What falls does so with a blast only if it was lit a moment ago. What is found in ruins just changes.
    """
    playback, land = the(Playback), ground.land
    view = playback.shown
    match event:
        case Scarred(scar):
            playback.shown = replace(view, scars=(*(old for old in view.scars if old.hex != scar.hex), scar))
            ground.land = scarred(land, playback.shown.scars)
            if ground.land is not land and (ground.lit is None or scar.hex in ground.lit):
                effects.masonry(ground, scar.hex, now)
                return explosion(centre(ground, scar.hex), now, "collapse")
        case Surveyed(structure) | Razed(structure):
            others = tuple(other for other in view.structures if other.hex != structure.hex)
            playback.shown = replace(view, structures=(*others, structure) if isinstance(event, Surveyed) else others)
            if isinstance(event, Razed) and (ground.lit is None or structure.hex in ground.lit):
                effects.wreckage(ground, structure.hex, structure.seat, now)
                return explosion(centre(ground, structure.hex), now, "collapse")
        case Blast(mine):
            playback.shown = replace(view, mines=tuple(other for other in view.mines if other.hex != mine))
            look_at(centre(ground, mine))
            cue("mine", centre(ground, mine), now)
            for place in blast_of(land, mine, walls_of(land, view.structures)):
                (x, y), hexes = centre(ground, place), distance(mine, place)
                blast((x, y - 14), now + RIPPLE * hexes, max(0.7, 1.6 - 0.35 * hexes), 0.55)
            return 0.3
        case Sapped(_handle, place):
            cue("lay", centre(ground, place), now)
            puff(centre(ground, place), now, "#D8C8A8")
        case Delivered(seat, _kind, place):
            cue("built", centre(ground, place), now)
            caption(centre(ground, place), _("Ready"), now, SEATS[seat])
        case Captured(relay) if relay.seat is not None:
            playback.shown = replace(view, relays=tuple(relay if old.hex == relay.hex else old for old in view.relays))
            look_at(centre(ground, relay.hex))
            cue("capture", centre(ground, relay.hex), now)
            effects.ping(centre(ground, relay.hex), relay.seat, now)
            caption(centre(ground, relay.hex), _("Relay taken"), now, SEATS[relay.seat])
            return 0.6
    return 0
