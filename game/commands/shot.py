"""`cinderhex shot`: a picture through the real render systems."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from components.errors import UserError
from components.input import Signal
from components.language import _
from components.link import Link
from components.match import Options
from components.scene import Camera
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import HUMAN, Mode, bot_seed, find_mode
from game.screens.debug import OVERLAYS
from game.session import Session
from resources.settings import write_whole
from systems.world import the

STAND_IN = "normal"  # plays the people's seats up to the step asked for
CENTRE_KEY = "C"
LANGUAGES = ("en",)


def run(
    mode: str,
    options: Options,
    window: tuple[int, int],
    out: Path,
    seat: int,
    at: int,
    overlays: tuple[str, ...],
    language: str | None,
) -> None:
    if language not in (None, *LANGUAGES):
        raise UserError(
            _("There is no language {code!r}. There is: {codes}.").format(code=language, codes=", ".join(LANGUAGES))
        )
    session = _played(find_mode(mode), options, seat, at)
    _check(overlays, session)
    app = App(Settings())
    try:
        opened = open_window(app, window, visible=False)
        app.open_match(session)
        _catch_up(app, session.links[seat], frozenset(overlays))
        target = opened.ctx.framebuffer(color_attachments=[opened.ctx.texture(opened.get_framebuffer_size())])
        with target.activate():
            opened.on_update(0)
        image = Image.frombytes("RGB", target.size, target.read(components=3), "raw", "RGB", 0, -1)
    finally:
        app.close()
    image.save(png := BytesIO(), "PNG")
    write_whole(out, png.getvalue())


def _played(mode: Mode, options: Options, seat: int, steps: int) -> Session:
    session = Session(mode, options, screens=[seat])
    match = session.match
    bots = [
        mode.bots[STAND_IN if player == HUMAN else player](match.briefing, n, bot_seed(options.seed, n))
        for n, player in enumerate(options.seats)
    ]
    for _step in range(steps):
        if match.outcome:
            break
        mover = match.to_move[0]
        command = bots[mover].decide(match.view(mover))
        session.explanation = bots[mover].explain() or session.explanation
        session.step(mover, command)
    return session


def _check(overlays: tuple[str, ...], session: Session) -> None:
    for name in overlays:
        if name not in OVERLAYS:
            raise UserError(
                _("An overlay is one of {choices}, not {name!r}.").format(choices=", ".join(OVERLAYS), name=name)
            )
        if OVERLAYS[name].secret and not session.secrets_allowed:
            raise UserError(_("The {name} overlay shows secrets. Add --debug, or seat only bots.").format(name=name))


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
