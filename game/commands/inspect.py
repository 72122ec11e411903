"""`cinderhex inspect`: what each file holds, or why it cannot be read."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from components.errors import UserError
from components.language import _
from game.records.foreign import Commands, check_game, counted, header_of, is_foreign
from game.records.format import Header
from game.records.reader import Reader
from resources.file_kinds import Kind, kind_of
from resources.typed_files import printable
lazy from resources.mods.mistakes import each_of

Facts = dict[str, Any]  # the keys of the JSON object
READERS = {  # any other file is taken for a game
    Kind.MAP: "game.frontline.map_facts:map_facts",
    Kind.BOARD: "game.frontline.map_facts:board_facts",
    Kind.UNIT: "game.frontline.unit_files:unit_facts",
    Kind.MOD: "resources.mods.facts:mod_facts",
    Kind.ARENA: "game.blast.arenas:arena_facts",
    Kind.THEME: "resources.themes:theme_facts",
}


def run(paths: Sequence[Path], as_json: bool) -> int:
    """Returns the exit status."""
    failed = False
    for path in paths:
        facts: Facts = {"file": str(path).encode(errors="replace").decode()}
        try:
            facts |= {"ok": True, **facts_of(path)}
            facts.setdefault("warnings", [])
        except UserError as error:
            first, *more = each_of(error)
            facts |= {"ok": False, "error": first.removeprefix(f"{printable(path.name)}: ")}
            facts |= {"more_errors": more} if more else {}
            failed = True
        print(json.dumps(facts) if as_json else _in_words(facts))
    return int(failed)


def facts_of(path: Path) -> Facts:
    reader = READERS.get(kind_of(path))
    read: Callable[[Path], Facts] = resolve_name(reader) if reader else record_facts
    return read(path)


def record_facts(path: Path) -> Facts:
    if is_foreign(path):
        game = check_game(path)
        return _match_facts(header_of(path, game), game.commands) | {"warnings": game.warnings}
    reader = Reader(path)
    reader.check_all()
    return _match_facts(reader.header, reader.commands())


def _match_facts(header: Header, commands: Commands) -> Facts:
    winners = header.outcome.winners if header.outcome else ()
    return {
        "kind": "record",
        "mode": header.mode,
        "format": header.format,
        "name": header.name,
        "seats": header.options.seats,
        "round": header.round,
        "commands": counted(header.mode, commands),
        "finished": header.outcome is not None,
        "winner": min(winners, default=None),
        "winners": winners,
    }


def _in_words(facts: Facts) -> str:
    if not facts["ok"]:
        errors = facts["error"], *facts.get("more_errors", ())
        return "\n".join(printable(f"{facts['file']}: {error}") for error in errors)
    lines = [f"{facts['file']}: {facts['kind']}"]
    shown = {key: _plain(value) for key, value in facts.items() if key not in ("file", "ok", "kind", "warnings")}
    lines += (f"  {key:<12}{words}" for key, words in shown.items() if words)
    lines += (f"  {'' if index else 'warnings':<12}{words}" for index, words in enumerate(facts["warnings"]))
    return "\n".join(map(printable, lines))


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {count}" for key, count in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return "" if value is None else str(value)
