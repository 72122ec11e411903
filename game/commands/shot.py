"""`cinderhex shot`: a picture through the real render systems."""

from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from components.errors import UserError
from components.input import Signal
from components.language import ENGLISH, _
from components.link import Link
from components.match import REFEREE, Options
from components.scene import Camera
from components.settings import Settings
from game.app import App, screens_of
from game.autoplay import bots_commands
from game.display import open_window
from game.modes import HUMAN, Mode, bot_seed, find_mode
from game.records.foreign import reader_for
from game.replay import Replay
from game.session import Session
from resources.languages import set_language
from resources.settings import write_whole
from systems.world import the

STAND_IN = "normal"  # plays the people's seats up to the step asked for
CENTRE_KEY = "C"


class Request(NamedTuple):
    window: tuple[int, int]
    out: Path
    seat: int | None
    at: int | None  # commands
    overlays: tuple[str, ...]
    language: str | None


def run(mode: str, options: Options, request: Request) -> None:
    _check_seat(request.seat, options)
    _take(_played(find_mode(mode), options, request.seat or 0, request.at or 0), request)


def run_record(path: Path, request: Request) -> None:
    reader = reader_for(path)
    header = reader.header
    _check_seat(request.seat, header.options)
    if request.seat not in (None, *reader.open_seats):
        message = _("This match is not over, so only the saving side can be shown: --seat {seat}.")
        raise UserError(message.format(seat=header.seat))
    replay = Replay(reader, request.seat, header.commands if request.at is None else min(request.at, header.commands))
    replay.playing = replay.veiled = False
    _take(replay, request)


def _check_seat(seat: int | None, options: Options) -> None:
    if seat and seat >= len(options.seats):
        raise UserError(_("--seat is from 0 to {last}, not {seat}.").format(last=len(options.seats) - 1, seat=seat))


def _take(session: Session, request: Request) -> None:
    _check(request.overlays, session)
    set_language(request.language or ENGLISH)  # never the system's, so that the same call gives the same picture
    (link,) = session.links.values()
    app = App(Settings())
    try:
        opened = open_window(app, request.window, visible=False)
        app.open_match(session)
        _catch_up(app, link, frozenset(request.overlays))
        target = opened.ctx.framebuffer(color_attachments=[opened.ctx.texture(opened.get_framebuffer_size())])
        with target.activate():
            opened.on_update(0)
        image = Image.frombytes("RGB", target.size, target.read(components=3), "raw", "RGB", 0, -1)
    finally:
        app.close()
    image.save(png := BytesIO(), "PNG")
    write_whole(request.out, png.getvalue())


def _played(mode: Mode, options: Options, seat: int, steps: int) -> Session:
    session = Session(mode, options, screens=[seat])
    match = session.match
    bots = [
        mode.bots[STAND_IN if player == HUMAN else player](match.briefing, n, bot_seed(options.seed, n))
        for n, player in enumerate(options.seats)
    ]
    for mover, command, _seconds in islice(bots_commands(mode, match, bots), steps):
        if mover != REFEREE:
            session.explanation = bots[mover].explain() or session.explanation
        session.step(mover, command)
    return session


def _check(overlays: tuple[str, ...], session: Session) -> None:
    offered = screens_of(session.mode).overlays
    for name in overlays:
        if name not in offered:
            raise UserError(
                _("An overlay is one of {choices}, not {name!r}.").format(choices=", ".join(offered), name=name)
            )
        if offered[name].secret and not session.secrets_allowed:
            way = _("Add --debug, or seat only bots.") if session.live else _("This match is not over.")
            raise UserError(_("The {name} overlay shows secrets. {way}").format(name=name, way=way))


def _catch_up(app: App, link: Link, overlays: frozenset[str]) -> None:
    """Skip through every animation by moving the clock by hand, so that the same call gives the same picture."""
    scene, settling = app.scene, 5  # frames for the selection, the camera and the panels to follow one another
    scene.overlays.on = overlays
    while settling:
        scene.clock.played += 10
        scene.clock.now += 10
        with scene.world:
            camera = the(Camera)
            camera.x, camera.y = camera.heading or (camera.x, camera.y)
        if settling == 3:
            app.input.signals.extend(Signal(kind, CENTRE_KEY) for kind in ("press", "release"))
        app.frame(0)
        settling -= link.caught_up
    scene.overlays.frames.clear()
