"""The options that several commands share, and how their words are read."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from os.path import expanduser, isfile
from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.language import _
from components.match import Options, Recruit
from components.settings import LARGEST, SMALLEST
from game.modes import MODES, find_mode
lazy from game.frontline.unit_files import recruit
lazy from resources.typed_files import printable

WINDOW = 1280, 720  # pixels
FIXED_SEED, MAX_SEED = 1, 2**63 - 1
PORT = 7447
MAX_GAMES = 1_000_000
MAX_JOBS = 61  # the most that Python's process pool allows on Windows


def add_match(parser: ArgumentParser, seats: str, seed: int | None, or_file: bool = False) -> None:
    """Add the mode and the match options. With no default seed, the command draws a new one."""
    if or_file:
        summary = _("one of: {modes}; or a save, a replay or a Gravon game").format(modes=", ".join(MODES))
        parser.add_argument("mode", metavar="MODE|FILE", help=summary)
    else:
        parser.add_argument("mode", type=word, choices=MODES, metavar="MODE", help=_("one of: %(choices)s"))
    add_match_options(parser, seats, seed)


def add_match_options(parser: ArgumentParser, seats: str, seed: int | None) -> None:
    parser.set_defaults(usual_seats=(usual := names(seats)))
    add = parser.add_argument_group(_("match options")).add_argument
    add(
        "--map",
        type=str.strip,
        default=Options().map,
        metavar="NAME|FILE|WxH",
        help=_(
            "Frontline and Blast: small, quick, large or a size such as 30x24 to generate a map or arena; or a "
            "designed one's name, or a file (default: %(default)s)"
        ),
    )
    add(
        "--seats",
        type=names,
        default=usual,
        metavar="A,B",
        help=_(
            "the sides in order of play, 2 in Ranks and otherwise 2 to 4; each is human, random, easy, normal or "
            "hard (default: {seats}, or a scenario's own)"
        ).format(seats=seats),
    )
    add(
        "--teams",
        type=teams,
        default=(),
        metavar="A,B",
        help=_("Frontline and Blast: each seat's team, as in 1,2,1,2 (default: every side for itself)"),
    )
    add(
        "--seed",
        type=whole(0),
        default=seed,
        metavar="N",
        help=_("the same seed gives the same map, dice and bots (default: {seed})").format(
            seed=_("a new one") if seed is None else seed
        ),
    )
    add("--fog", type=word, choices=("on", "off"), default="on", help=_("off hides nothing (default: %(default)s)"))
    add("--battle", action="store_true", help=_("Frontline: four mechs a side and no bases"))
    add(
        "--units",
        nargs="+",
        action="extend",
        default=[],
        metavar="[SIDE=]FILE",
        help=_(
            "Frontline: mechs from .mtf or unit files, for every side or, as in 1=FILE, for one. They are the whole "
            "force in a battle, and join the usual one in a skirmish"
        ),
    )
    add(
        "--rules",
        type=rules,
        action="extend",
        default=[],
        metavar="NAME=WORD,...",
        help=_(
            "Ranks: any of army=classic|barrage|duel, two-square=3|5|off and clock=off|5|15|30, in minutes a side "
            "(default: the first of each). Blast: wins=1|2|3|5 (default: 3) and theme=NAME. A Frontline scenario: "
            "difficulty=easy|normal|hard (default: normal)"
        ),
    )
    add("--debug", action="store_true", help=_("allow the overlays that show secrets"))


def match_options(given: Namespace) -> Options:
    if len(dict(given.rules)) < len(given.rules):
        raise UserError(_("--rules names the same rule twice."))
    fog, chosen = given.fog == "on", tuple(sorted(given.rules))
    units = tuple(map(_recruit, given.units))
    options = Options(given.seats, given.map, given.seed, fog, given.debug, given.teams, given.battle, chosen, units)
    if given.seats is given.usual_seats and (mode := word(getattr(given, "mode", ""))) in MODES:
        return replace(options, seats=find_mode(mode).usual_seats(options))
    return options


def _recruit(text: str) -> Recruit:
    """Also tells what the import changed."""
    sided = None if isfile(text) else re.fullmatch(r"\s*(\d{1,9})\s*=(.+)", text)  # noqa: PTH113 (pathlib may raise)
    path = Path(expanduser(sided[2].strip() if sided else text))  # noqa: PTH111 (a shell leaves a ~ after = alone)
    unit, warnings = recruit(path, int(sided[1]) - 1 if sided else None)
    for warning in warnings:
        print(printable(f"cinderhex: {path.name}: {warning}"), file=sys.stderr)
    return unit


def add_window(parser: ArgumentParser) -> None:
    """The default is the main parser's, so that the option counts before a command too."""
    summary = _("the size in pixels (default: {}x{}, or as the window was left)").format(*WINDOW)
    parser.add_argument("--window", type=window_size, default=SUPPRESS, metavar="WxH", help=summary)


def word(text: str) -> str:
    return text.strip().lower()


def names(text: str) -> tuple[str, ...]:
    return tuple(word(name) for name in text.split(",") if name.strip())


def teams(text: str) -> tuple[int, ...]:
    """Any labels will do. Teams are numbered in the order of their first seats."""
    labels = names(text)
    return tuple(list(dict.fromkeys(labels)).index(label) for label in labels)


def rules(text: str) -> list[tuple[str, str]]:
    """Which names and words there are is for the mode to say. A path keeps its letter case."""
    chosen = []
    for choice in filter(None, map(str.strip, text.split(","))):
        name, _equals, value = map(str.strip, choice.partition("="))
        if not (name and value):
            raise ArgumentTypeError(_("{text!r} is not NAME=WORD, as in army=barrage").format(text=choice))
        chosen.append((word(name), value if "/" in value or "\\" in value else word(value)))
    return chosen


def whole(least: int, most: int = MAX_SEED) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\d{1,30}", text.strip()) and least <= int(text) <= most:
            return int(text)
        message = _("{text!r} is not a whole number from {least} to {most}")
        raise ArgumentTypeError(message.format(text=text, least=least, most=most))

    return read


def window_size(text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", word(text)):
        width, height = int(size[1]), int(size[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    raise ArgumentTypeError(_("{!r} is not a size from {}x{} to {}x{}").format(text, *SMALLEST, *LARGEST))
