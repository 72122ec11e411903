"""The world as a whole: gravity, time, keys and clicks."""

from collections.abc import Callable

from components.language import N_, _
from game.sandbox.keys import KEYS
from game.sandbox.stage import UNIT, current_stage
from game.shapes import checks
from systems.scene.stepping import advance


def gravity(g: float = -9.81) -> None:
    """Pull every shape that can move upwards by `g` units a second, each second, so a negative `g` pulls down.

    There is no gravity until this is called.
    """
    current_stage().space.space.gravity = 0, -checks.number("g", g) * UNIT


def at_time(t: float, f: Callable[[], object]) -> None:
    """Call `f()` once, when `t` seconds have been simulated in all, or as soon as can be if that time has passed.

    For a second from now, use `at_time(now() + 1, f)`. A timer does not itself change how anything moves.
    """
    t = checks.time("t", t)
    checks.arguments(f, (0,), N_("a function that takes no arguments"))
    current_stage().set_timer(t, f)


def on_key(f: Callable[[str], object]) -> None:
    """Call `f(key)` whenever a key goes down.

    The keys are `"a"` to `"z"`, `"0"` to `"9"`, `"left"`, `"right"`, `"up"`, `"down"`, `"space"`, `"enter"`, `"tab"`
    and `"backspace"`.
    """
    checks.arguments(f, (1,), N_("a function that takes (key)"))
    current_stage().key_listeners.append(f)


def on_click(f: Callable[[float, float], object]) -> None:
    """Call `f(x, y)` whenever the left mouse button goes down in the unit square."""
    checks.arguments(f, (2,), N_("a function that takes (x, y)"))
    current_stage().click_listeners.append(f)


def held(key: str) -> bool:
    """Whether a key is down now. The keys are those of `on_key`."""
    if not isinstance(key, str) or key.lower() not in KEYS.values():
        raise checks.refusal("key", N_("a letter, a digit, left, right, up, down, space, enter, tab or backspace"), key)
    return key.lower() in current_stage().held


def now() -> float:
    """The seconds that have been simulated so far."""
    return round(current_stage().space.now, 9)


def run(seconds: float | None = None) -> None:
    """Simulate for so many seconds, or until Esc is pressed. It may be called again, and carries on from there.

    Many short runs end just as one long one would.

    With a window this takes real time. Esc closes the window and returns, and any later `run` ends the script.

    With `--headless` it is done at once. Nobody can press Esc there, so `run()` lasts 10 seconds, or up to the last
    `at_time` set before it if that is later.
    """
    seconds, stage = None if seconds is None else checks.time("seconds", seconds), current_stage()
    if stage.playing:
        raise checks.ShapeError(
            _("Expected run() to be called by the script itself, not while another run() is going.")
        )
    stage.playing = True
    try:
        advance(stage.space, stage.space.now)
        stage.play(stage, seconds)
    finally:
        stage.playing = False
