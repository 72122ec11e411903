"""The match that a host proposes: packed by the host, and checked by the server as it would check a stranger's file."""

from pathlib import PureWindowsPath
from typing import Any

from msgspec import Raw
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from components.errors import Refusal, UserError
from components.language import N_, _
from components.match import SIDE_NAMES, Options
from game.modes import HUMAN, MODES, Mode, find_mode
from game.net import limits
from game.net.kit import online_kit
from game.net.protocol import Configure, Plan, plain

UNSOUND = N_("The server cannot play that match: its options, map or tables are not sound.")


def proposal(mode: Mode, options: Options, setup: Any) -> Configure:
    """Of a map's path only its name leaves this machine, and of the seed nothing. Units travel in the set-up."""
    message = Configure(mode.name, _shared(options), Raw(encode(online_kit(mode).shared(setup))))
    if len(encode(message)) > limits.HOSTS_MESSAGE:
        words = _("That map is too large to send: a match's set-up has at most {most} MB.")
        raise UserError(words.format(most=limits.HOSTS_MESSAGE // limits.MB))
    return message


def last_part(path: str) -> str:
    return plain(PureWindowsPath(path).name, 60)  # which takes both kinds of slash


def _shared(options: Options) -> Options:
    rules = tuple((plain(rule, 60), last_part(word)) for rule, word in options.rules)
    return replace(options, map=last_part(options.map), seed=0, debug=False, rules=rules, units=())


def check_options(mode_name: str, options: Options) -> Mode:
    """Raises `ValueError`."""
    seats, mode = options.seats, find_mode(mode_name) if mode_name in MODES else None
    if not (mode and mode.online):
        raise ValueError("no such mode")
    if not (2 <= len(seats) <= len(SIDE_NAMES) and HUMAN in seats and {*seats} <= {HUMAN, *mode.bots}):
        raise ValueError("no such seats")
    if len(encode(options)) > limits.OPTIONS or len(options.teams) not in (0, len(seats)):
        raise ValueError("impossible options")
    if not {*options.teams} <= {*range(len(SIDE_NAMES))}:
        raise ValueError("impossible teams")
    return mode


def checked(message: Configure) -> tuple[Configure, Plan]:
    """The proposal as the server keeps it, and what the room is told of it."""
    try:
        mode = check_options(message.mode, message.options)
        kit = online_kit(mode)
        setup = kit.shared(decode(message.setup, type=kit.setup))
        briefing = kit.briefing_of(setup, len(message.options.seats))
        sound = proposal(mode, message.options, setup)
        return sound, Plan(mode.name, sound.options, Raw(encode(briefing)))
    except Exception as error:  # however a stranger's tables break the rules, it is no fault of the room's
        raise Refusal(UNSOUND) from error
