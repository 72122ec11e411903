"""From a parsed command line to the command. Each command's module is imported only when it runs."""

import os
import secrets
from argparse import Namespace
from pathlib import Path

from components.errors import UserError
from components.language import _
from components.match import Options
from game.commands import options
from game.modes import MODES
lazy from game.commands import bot, convert, edit, inspect, join, play, sandbox, serve, shot, simulate
lazy from game.commands.notes import warn_of_map

SHOT = Options(seed=options.FIXED_SEED)  # what `shot` plays unless told otherwise


def run_title(given: Namespace) -> int:
    return play.run(None, None, given.window)


def run_play(given: Namespace) -> int:
    if given.seed is None:
        given.seed = secrets.randbelow(options.MAX_SEED + 1)
    return play.run(given.mode, options.match_options(given), given.window)


def run_open(given: Namespace) -> int:
    return play.run_record(given.file, given.watch, given.window)


def run_edit(given: Namespace) -> int:
    return edit.run(given.file, given.window)


def run_inspect(given: Namespace) -> int:
    return inspect.run(given.files, given.json)


def run_convert(given: Namespace) -> None:
    convert.run(given.source, given.out, given.sides)


def run_shot(given: Namespace) -> None:
    match, mode = options.match_options(given), options.word(given.mode)
    picture = shot.Request(
        given.window or options.WINDOW, given.out, given.seat, given.at, given.overlay, given.language
    )
    if mode in MODES:
        shot.run(mode, match, picture)
        warn_of_map(mode, match)
    elif not (Path(given.mode).suffix or os.path.lexists(given.mode)):
        message = _("{word!r} is neither a file nor one of the modes: {modes}.")
        raise UserError(message.format(word=given.mode, modes=", ".join(MODES)))
    elif match != SHOT:
        raise UserError(_("A record has its own match options. Give only --seat, --at and those of the picture."))
    else:
        shot.run_record(Path(given.mode), picture)


def run_bot(given: Namespace) -> None:
    bot.run(given.level, given.think_ms, secrets.randbelow(options.MAX_SEED + 1) if given.seed is None else given.seed)


def run_simulate(given: Namespace) -> None:
    match = options.match_options(given)
    simulate.run(given.mode, match, given.games, given.jobs, given.json, given.records)
    warn_of_map(given.mode, match)


def run_serve(given: Namespace) -> int:
    given.seed = secrets.randbelow(options.MAX_SEED + 1) if given.seed is None else given.seed
    if not given.open and options.match_options(given) != Options(("human", "human"), seed=given.seed):
        raise UserError(_("Match options go with --open. In other rooms the host chooses."))
    where = serve.Where(given.bind, given.port, given.name, given.certificate, given.key)
    return serve.run(where, given.open, options.match_options(given))


def run_join(given: Namespace) -> int:
    return join.run(given.invitation, given.bot, given.watch, given.name, given.trust, given.window)


def run_sandbox(given: Namespace) -> int:
    return sandbox.run(given.script, given.headless, given.window or options.WINDOW)
