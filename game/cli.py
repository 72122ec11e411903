"""The `cinderhex` command. Each command's module is imported only when it runs."""

import os
import secrets
import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from components.errors import UserError
from components.language import _
from components.match import Options
from game.commands import options
from game.commands.parser_words import translate_argparse
from game.modes import MODES
from resources.languages import follow_setting
from resources.settings import settings_or_defaults
lazy from game.commands.notes import warn_of_map
lazy from resources.typed_files import can_print

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
SHOT = Options(seed=options.FIXED_SEED)  # what `shot` plays unless told otherwise


def main(words: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack the letters of a name or a language
    try:
        follow_setting(settings_or_defaults().language)
        translate_argparse()
        given = _parser().parse_args(words)
        status: int | None = given.run(given)
        print(end="", flush=True)  # so that a closed pipe is noticed here, and not as Python exits
    except UserError as error:
        print(f"cinderhex: {_one_line(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status or 0


def _one_line(message: str) -> str:
    """Messages quote what was typed, which may hold line breaks and terminal escapes."""
    return "".join(letter if can_print(letter) else repr(letter)[1:-1] for letter in message)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        print(end="", flush=True)
        super().exit(status, message)


class _ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_given: object, **_named: object) -> None:
        from importlib.metadata import version

        print("cinderhex", version("cinderhex"))
        parser.exit()


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="cinderhex",
        description=_(
            "Three games: Frontline, with mechs on hexes; Ranks, the classic board game; and Blast, a bomb arena. "
            "With no command, opens the title screen."
        ),
        epilog=_("For a command's options: cinderhex COMMAND --help"),
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help=_("show the version and exit"))
    options.add_window(parser)
    parser.set_defaults(run=_title, window=None)
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")

    def command(name: str, summary: str, example: str) -> ArgumentParser:
        epilog = _("Example: {command}").format(command=f"cinderhex {name} {example}")
        return commands.add_parser(name, help=summary, description=summary, epilog=epilog)

    play = command("play", _("Go straight into a match."), "frontline --map large --seats human,normal")
    options.add_match(play, seats="human,normal", seed=None)
    options.add_window(play)
    play.set_defaults(run=_play)

    opening = command("open", _("Continue a save, or watch the replay of a finished match."), "battle.chx")
    opening.add_argument("file", type=Path, metavar="FILE", help=_("a .chx record or a Gravon .xml game"))
    opening.add_argument("--watch", action="store_true", help=_("watch an unfinished match from the saving side"))
    options.add_window(opening)
    opening.set_defaults(run=_open)

    edit = command("edit", _("Open the editor of maps and arenas."), "my-map.toml")
    edit.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=_("a .toml map or arena, a .board or a Granatier arena")
    )
    options.add_window(edit)
    edit.set_defaults(run=_edit)

    inspect = command("inspect", _("Say what files hold, or why they cannot be read."), "*.chx --json")
    inspect.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help=_("a record, map, board, mech, arena, theme, mod or Gravon game"),
    )
    inspect.add_argument("--json", action="store_true", help=_("print one JSON object for each file"))
    inspect.set_defaults(run=_inspect)

    convert = command("convert", _("Write another program's map, mech, arena or game in our format."), "a.board a.toml")
    convert.add_argument(
        "source",
        type=Path,
        metavar="IN",
        help=_("a MegaMek .board or .mtf, a Gravon .xml game, or an arena's .xml or .desktop"),
    )
    convert.add_argument("out", type=Path, metavar="OUT", help=_("the .chx record or .toml file to write"))
    convert.add_argument(
        "--sides", type=options.whole(2, 4), metavar="N", help=_("the starts that a board gets (default: 2)")
    )
    convert.set_defaults(run=_convert)

    shot = command("shot", _("Save a picture of a new or a recorded match."), "frontline --at 20 --out battle.png")
    options.add_match(shot, seats=",".join(SHOT.seats), seed=SHOT.seed, or_file=True)
    options.add_window(shot)
    shot.add_argument("--out", type=Path, required=True, metavar="PNG", help=_("the file to write"))
    shot.add_argument(
        "--seat",
        type=options.whole(0),
        metavar="N",
        help=_("whose view, counted from 0 (default: 0, or a record's saving side)"),
    )
    shot.add_argument(
        "--at",
        type=options.whole(0),
        metavar="STEP",
        help=_("after this many commands (default: 0, or all of a record's)"),
    )
    shot.add_argument("--overlay", type=options.names, default=(), metavar="A,B", help=_("debug overlays to show"))
    shot.add_argument("--language", type=str.strip, metavar="CODE", help=_("the language of the picture's text"))
    shot.set_defaults(run=_shot)

    simulate = command(
        "simulate", _("Play bots against each other, with no window."), "frontline --seats normal,random --games 20"
    )
    options.add_match(simulate, seats="normal,normal", seed=options.FIXED_SEED)
    games, jobs = options.whole(1, options.MAX_GAMES), options.whole(1, options.MAX_JOBS)
    simulate.add_argument("--games", type=games, default=20, metavar="N", help=_("how many (default: %(default)s)"))
    simulate.add_argument("--jobs", type=jobs, default=1, metavar="N", help=_("games at once (default: %(default)s)"))
    simulate.add_argument("--json", action="store_true", help=_("print one JSON object in place of the table"))
    simulate.add_argument("--records", type=Path, metavar="DIR", help=_("write each game's replay into this folder"))
    simulate.set_defaults(run=_simulate)

    bot = command("bot", _("Play Ranks on stdin and stdout, under another program's referee."), "ucc --think-ms 90")
    bot.add_argument("protocol", type=options.word, choices=("ucc",), help=_("that of the UCC 2012 referee"))
    levels = "random", "easy", "normal", "hard"
    bot.add_argument("--level", type=options.word, choices=levels, default="hard", help=_("(default: %(default)s)"))
    think = _("the most that hard thinks about a move, in milliseconds (default: a few)")
    bot.add_argument("--think-ms", type=options.whole(1, 600_000), metavar="N", help=think)
    bot.add_argument("--seed", type=options.whole(0), metavar="N", help=_("repeats a game (default: a new one)"))
    bot.set_defaults(run=_bot)

    serve = command("serve", _("Run a server for network play, with no window."), "--bind 0.0.0.0 --open frontline")
    add = serve.add_argument
    add(
        "--bind",
        type=str.strip,
        default="127.0.0.1",
        metavar="ADDRESS",
        help=_("where to listen (default: %(default)s)"),
    )
    add(
        "--port",
        type=options.whole(0, 65535),
        default=options.PORT,
        metavar="N",
        help=_("0 picks a free one (default: %(default)s)"),
    )
    add("--open", type=options.word, choices=MODES, metavar="MODE", help=_("open a room that starts when it is full"))
    add("--name", type=options.word, metavar="HOST", help=_("the name or address that players reach it by"))
    add("--certificate", "--cert", type=Path, metavar="PEM", help=_("serve wss:// with this certificate"))
    add("--key", type=Path, metavar="PEM", help=_("its private key, unless that is in the same file"))
    options.add_match_options(serve, seats="human,human", seed=None)
    serve.set_defaults(run=_serve)

    join = command("join", _("Join a room on a server."), "ws://192.168.1.20:7447/CODE")
    join.add_argument("invitation", metavar="INVITATION", help=_("as the host or the server gave it"))
    part = join.add_mutually_exclusive_group()
    part.add_argument("--bot", type=options.word, metavar="LEVEL", help=_("let a bot play the seat, with no window"))
    part.add_argument("--watch", action="store_true", help=_("as a spectator"))
    join.add_argument("--name", metavar="NAME", help=_("what the others see"))
    join.add_argument(
        "--trust", type=Path, metavar="PEM", help=_("a wss:// server's own certificate, if it made it itself")
    )
    options.add_window(join)
    join.set_defaults(run=_join)

    sandbox = command("sandbox", _("Run a script that uses the shapes API."), "bounce.py --headless")
    sandbox.add_argument("script", type=Path, metavar="SCRIPT", help=_("a Python file that imports game.shapes"))
    sandbox.add_argument("--headless", action="store_true", help=_("simulate at once, with no window"))
    options.add_window(sandbox)
    sandbox.set_defaults(run=_sandbox)
    return parser


def _title(given: Namespace) -> int:
    from game.commands import play

    return play.run(None, None, given.window)


def _play(given: Namespace) -> int:
    from game.commands import play

    if given.seed is None:
        given.seed = secrets.randbelow(options.MAX_SEED + 1)
    return play.run(given.mode, options.match_options(given), given.window)


def _open(given: Namespace) -> int:
    from game.commands import play

    return play.run_record(given.file, given.watch, given.window)


def _edit(given: Namespace) -> int:
    from game.commands import edit

    return edit.run(given.file, given.window)


def _inspect(given: Namespace) -> int:
    from game.commands import inspect

    return inspect.run(given.files, given.json)


def _convert(given: Namespace) -> None:
    from game.commands import convert

    convert.run(given.source, given.out, given.sides)


def _shot(given: Namespace) -> None:
    from game.commands import shot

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


def _bot(given: Namespace) -> None:
    from game.commands import bot

    bot.run(given.level, given.think_ms, secrets.randbelow(options.MAX_SEED + 1) if given.seed is None else given.seed)


def _simulate(given: Namespace) -> None:
    from game.commands import simulate

    match = options.match_options(given)
    simulate.run(given.mode, match, given.games, given.jobs, given.json, given.records)
    warn_of_map(given.mode, match)


def _serve(given: Namespace) -> int:
    from game.commands import serve

    given.seed = secrets.randbelow(options.MAX_SEED + 1) if given.seed is None else given.seed
    if not given.open and options.match_options(given) != Options(("human", "human"), seed=given.seed):
        raise UserError(_("Match options go with --open. In other rooms the host chooses."))
    where = serve.Where(given.bind, given.port, given.name, given.certificate, given.key)
    return serve.run(where, given.open, options.match_options(given))


def _join(given: Namespace) -> int:
    from game.commands import join

    return join.run(given.invitation, given.bot, given.watch, given.name, given.trust, given.window)


def _sandbox(given: Namespace) -> int:
    from game.commands import sandbox

    return sandbox.run(given.script, given.headless, given.window or options.WINDOW)
