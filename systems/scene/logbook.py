"""Writing in the log, in a way that can be done again in another language."""

from components.language import spoken
from components.link import Log, Telling
from systems.world import the


def write_log(telling: Telling) -> None:
    log = the(Log)
    if lines := list(telling()):
        log.tellings.append(telling)
        log.lines += lines
        log.written += len(lines)


def reword_log() -> None:
    log = the(Log)
    if log.language != spoken().code:
        log.language = spoken().code
        log.lines.clear()
        log.lines += (line for telling in log.tellings for line in telling())
