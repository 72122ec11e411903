from components.errors import Refusal
from components.language import _
from components.link import Notice
from components.scene import Clock
from systems.scene.cues import cue
from systems.world import the


def notify(words: str) -> None:
    """Show a line for long enough to read it."""
    notice = the(Notice)
    notice.words, notice.until = words, the(Clock).now + 1.5 + len(words) / 25


def refuse(refusal: Refusal) -> None:
    notify(_(str(refusal)))
    cue("refuse")
