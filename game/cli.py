"""The `cinderhex` command: it runs what was typed, and turns any way of ending into an exit status."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from components.errors import UserError
from game.commands.parser import make_parser
from game.commands.parser_words import translate_argparse
from game.modes import check_added_modes
from resources.languages import follow_setting
from resources.settings import settings_or_defaults
lazy from resources.typed_files import can_print

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(words: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would spin on every core as it loads
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack the letters of a name or a language
    try:
        follow_setting(settings_or_defaults().language)
        translate_argparse()
        check_added_modes()
        given = make_parser().parse_args(words)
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
