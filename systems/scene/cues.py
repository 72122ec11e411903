from components.images import Point
from components.sound import Cue, Cues
from systems.world import the


def cue(name: str, at: Point | None = None, when: float = 0) -> None:
    """Ask for a sound. The window's audio system plays it."""
    the(Cues).waiting.append(Cue(name, at, when))
