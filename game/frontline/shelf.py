"""The maps that match set-up offers."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.match import Options
from game.frontline.maps import MapEntry, catalogue, entry_of, other_maps, own_folder, read_named
from game.frontline.setup import fitted
from resources.file_kinds import Kind, kind_of
from resources.frontline_maps import MAX_STARTS
from resources.typed_files import printable


class Shelf:
    """The player may have thousands of maps, so those are listed only when asked for, and a board read when chosen."""

    def __init__(self) -> None:
        self.listed = {entry.key: entry for entry in catalogue()}
        self.others: dict[str, MapEntry] = {}

    def __getitem__(self, key: str) -> MapEntry:
        return self.listed.get(key) or self.others[key]

    def stock(self, paths: dict[str, Path]) -> list[UserError]:
        """Returns what is wrong with those that cannot be offered."""
        faults = []
        for key, path in paths.items():
            if kind_of(path) is Kind.BOARD:
                self.others.setdefault(key, MapEntry(key, printable(path.stem), "", 0, 0, MAX_STARTS, False))
            else:
                try:
                    self.read(key)
                except UserError as error:
                    faults.append(error)
        return faults

    def stock_others(self) -> list[UserError]:
        return self.stock(other_maps())

    def read(self, key: str, sides: int = 2) -> MapEntry:
        """As the file is now. One that cannot be read is offered no more."""
        if key not in self.listed:
            try:
                self.others[key] = entry_of(key, read_named(key, sides)[0])
            except UserError:
                self.others.pop(key, None)
                raise
        return self[key]

    def among_scenarios(self, key: str) -> bool:
        """What the player has saved is among their maps, whether or not it has units and objectives."""
        return self[key].scenario and Path(key).parent != own_folder()

    def group(self, scenarios: bool) -> Iterable[str]:
        return (key for key in self.others if self.among_scenarios(key) == scenarios)

    def chosen(self, options: Options, key: str) -> Options:
        """With that map, and no more sides than it has starts."""
        entry = self.read(key, len(options.seats))
        if len(options.seats) > entry.most_sides:
            options = replace(options, seats=options.seats[: entry.most_sides], teams=())
        return replace(options, map=key)

    def playable(self, options: Options) -> Options:
        """Every seat has a team and a start, and every mech brought has a side."""
        if self[options.map].scenario:
            options = fitted(options, read_named(options.map, len(options.seats))[0])
        else:
            fits = self[options.map].most_sides >= len(options.seats)
            options = replace(options, map=options.map if fits else Options().map, rules=())
        sides = len(options.seats)
        units = tuple(unit if (unit.seat or 0) < sides else replace(unit, seat=0) for unit in options.units)
        return replace(options, teams=options.teams or tuple(range(sides)), units=units)
