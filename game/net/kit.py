"""What a mode provides so that it can be played over the network, besides its `RecordKit`."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from components.errors import UserError
from components.language import _
from components.match import Update
from game.modes import Mode, all_modes


def _untimed(_briefing: Any, _view: Any, command: Any, _millis: int) -> Any:
    return command


@dataclass(frozen=True)
class OnlineKit:
    setup: Any  # the type of what `Mode.prepare` returns
    briefing_of: Callable[[Any, int], Any]  # from a set-up and the number of seats; `ValueError` if it is unsound
    public: Callable[[Any, Update], Update]  # from the briefing and the referee's update, what anyone may know of it
    # From the briefing, the mover's view and command, and the milliseconds of its turn by the server's clock, the
    # command to carry out. Given None, as it is once a second, it returns None unless the mover is out of time.
    timed: Callable[[Any, Any, Any, int], Any] = _untimed
    resign: Any = None  # in turns, the command that may be given out of turn, and waits for it
    is_out: Callable[[Any], bool] = lambda _view: False  # whether a view's seat has lost, while others play on
    let_go: Any = None  # in real time, the command for a seat whose player has dropped out
    shared: Callable[[Any], Any] = lambda setup: setup  # the set-up without any path on its host's machine


def online_modes() -> list[Mode]:
    return [mode for mode in all_modes() if mode.online]


def online_kit(mode: Mode) -> OnlineKit:
    if not mode.online:
        raise UserError(_("{mode} cannot be played over a network.").format(mode=_(mode.title)))
    kit: OnlineKit = resolve_name(mode.online)
    return kit
