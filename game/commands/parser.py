"""The commands, their options and their help."""

from argparse import Action, ArgumentParser
from pathlib import Path
from typing import NoReturn
lazy from importlib.metadata import version

from components.errors import UserError
from components.language import _
from game.commands import options, runners
from game.modes import MODES


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        print(end="", flush=True)
        super().exit(status, message)


class _ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *_given: object, **_named: object) -> None:
        print("cinderhex", version("cinderhex"))
        parser.exit()


def make_parser() -> ArgumentParser:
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
    parser.set_defaults(run=runners.run_title, window=None)
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")

    def command(name: str, summary: str, example: str) -> ArgumentParser:
        epilog = _("Example: {command}").format(command=f"cinderhex {name} {example}")
        return commands.add_parser(name, help=summary, description=summary, epilog=epilog)

    play = command("play", _("Go straight into a match."), "frontline --map large --seats human,normal")
    options.add_match(play, seats="human,normal", seed=None)
    options.add_window(play)
    play.set_defaults(run=runners.run_play)

    opening = command("open", _("Continue a save, or watch the replay of a finished match."), "battle.chx")
    opening.add_argument("file", type=Path, metavar="FILE", help=_("a .chx record or a Gravon .xml game"))
    opening.add_argument("--watch", action="store_true", help=_("watch an unfinished match from the saving side"))
    options.add_window(opening)
    opening.set_defaults(run=runners.run_open)

    edit = command("edit", _("Open the editor of maps and arenas."), "my-map.toml")
    edit.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=_("a .toml map or arena, a .board or a Granatier arena")
    )
    options.add_window(edit)
    edit.set_defaults(run=runners.run_edit)

    inspect = command("inspect", _("Say what files hold, or why they cannot be read."), "*.chx --json")
    inspect.add_argument(
        "files",
        type=Path,
        nargs="+",
        metavar="FILE",
        help=_("a record, map, board, mech, arena, theme, mod or Gravon game"),
    )
    inspect.add_argument("--json", action="store_true", help=_("print one JSON object for each file"))
    inspect.set_defaults(run=runners.run_inspect)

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
    convert.set_defaults(run=runners.run_convert)

    shot = command("shot", _("Save a picture of a new or a recorded match."), "frontline --at 20 --out battle.png")
    options.add_match(shot, seats=",".join(runners.SHOT.seats), seed=runners.SHOT.seed, or_file=True)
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
    shot.set_defaults(run=runners.run_shot)

    simulate = command(
        "simulate", _("Play bots against each other, with no window."), "frontline --seats normal,random --games 20"
    )
    options.add_match(simulate, seats="normal,normal", seed=options.FIXED_SEED)
    games, jobs = options.whole(1, options.MAX_GAMES), options.whole(1, options.MAX_JOBS)
    simulate.add_argument("--games", type=games, default=20, metavar="N", help=_("how many (default: %(default)s)"))
    simulate.add_argument("--jobs", type=jobs, default=1, metavar="N", help=_("games at once (default: %(default)s)"))
    simulate.add_argument("--json", action="store_true", help=_("print one JSON object in place of the table"))
    simulate.add_argument("--records", type=Path, metavar="DIR", help=_("write each game's replay into this folder"))
    simulate.set_defaults(run=runners.run_simulate)

    bot = command("bot", _("Play Ranks on stdin and stdout, under another program's referee."), "ucc --think-ms 90")
    bot.add_argument("protocol", type=options.word, choices=("ucc",), help=_("that of the UCC 2012 referee"))
    levels = "random", "easy", "normal", "hard"
    bot.add_argument("--level", type=options.word, choices=levels, default="hard", help=_("(default: %(default)s)"))
    think = _("the most that hard thinks about a move, in milliseconds (default: about 90)")
    bot.add_argument("--think-ms", type=options.whole(1, 600_000), metavar="N", help=think)
    bot.add_argument("--seed", type=options.whole(0), metavar="N", help=_("repeats a game (default: a new one)"))
    bot.set_defaults(run=runners.run_bot)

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
    serve.set_defaults(run=runners.run_serve)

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
    join.set_defaults(run=runners.run_join)

    sandbox = command("sandbox", _("Run a script that uses the shapes API."), "bounce.py --headless")
    sandbox.add_argument("script", type=Path, metavar="SCRIPT", help=_("a Python file that imports game.shapes"))
    sandbox.add_argument("--headless", action="store_true", help=_("simulate at once, with no window"))
    options.add_window(sandbox)
    sandbox.set_defaults(run=runners.run_sandbox)
    return parser
