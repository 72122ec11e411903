"""Match set-up, over the very map that will be played."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path, PureWindowsPath

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.scene import Ground
from components.frontline.view import Briefing
from components.input import Action, Input
from components.language import _, ngettext
from components.match import Options
from components.scene import Menu
from game.app import Purpose
from game.frontline.maps import SUFFIXES, MapEntry, catalogue, map_notes, own_folder
from game.frontline.setup import prepare
from game.long_work import Cancelled
from game.ui.widgets import stepped
from resources.file_kinds import Kind, kind_of
from resources.typed_files import printable
from systems.frontline.rules.land import survey
from systems.scene.notices import notify
from systems.world import swap, the
lazy from game.frontline.lobby_units import UnitsPage, regrouped, with_recruit
lazy from game.frontline.shelf import Shelf
lazy from game.screens.lobby import changed, listed
lazy from game.screens.notes import Notes
lazy from game.screens.picker import Picking, pick


@cache
def _maps() -> dict[str, MapEntry]:
    return {entry.key: entry for entry in catalogue()}


def ground_for(options: Options) -> Ground:
    briefing = prepare(options).briefing
    return Ground(survey(briefing.board, briefing.tables))


class LobbySystem(esper.Processor):
    """Keeps the chosen options playable, and the ground behind the panel in step with them."""

    def __init__(self, shelf: Shelf) -> None:
        last = the(Purpose).first
        plain = replace(last, seats=listed(last.seats), map=Options().map, rules=(), units=())
        self._shelf, self._entity = shelf, esper.create_entity(shelf.playable(plain))
        with suppress(UserError, Cancelled):  # the last match's map may be gone, another mode's, or too long a wait
            rules = tuple(rule for rule in last.rules if rule[0] == "difficulty")
            self._use(shelf.chosen(replace(plain, rules=rules, units=last.units), last.map))
        if not esper.has_component(self._entity, Ground):
            self._use(plain)

    def process(self) -> None:
        for action in the(Input).actions:
            try:
                self._act(the(Options), stepped(action))
            except UserError as error:
                notify(str(error))

    def _act(self, options: Options, action: Action) -> None:
        match action.name:
            case "pick map":
                pick(Picking(_("Open a map"), SUFFIXES))
            case "pick units":
                pick(Picking(_("Add a mech"), (".mtf", ".toml")))
            case "own maps" | "scenarios":
                self._first_of(scenarios=action.name == "scenarios")
            case "bring":
                self._bring(action.value)
            case "map":
                self._use(self._shelf.chosen(options, action.value))
            case "difficulty":
                self._use(replace(options, rules=(("difficulty", action.value),)))
            case _ if (wanted := regrouped(changed(options, action), action)) != options:
                self._use(wanted)
                if the(Options) == options:
                    notify(_("This scenario decides that."))

    def _first_of(self, scenarios: bool) -> None:
        faults = self._shelf.stock_others()
        if not self._first_sound(list(self._shelf.group(scenarios)), faults) and not faults:
            notify(_("You have no map in {folder}").format(folder=printable(str(own_folder()))))
        _tell_of(faults)

    def _first_sound(self, keys: Iterable[str], faults: list[UserError]) -> bool:
        for key in keys:
            try:
                self._use(self._shelf.chosen(the(Options), key))
            except UserError as error:
                faults.append(error)
            else:
                return True
        return False

    def _bring(self, paths: Sequence[Path]) -> None:
        """The first map is chosen, and any others are offered beside it. Every mech joins."""
        mechs = [path for path in paths if kind_of(path) is Kind.UNIT]
        maps = {str(path.absolute()): path for path in paths if path not in mechs}
        faults, pages = self._shelf.stock(maps), the(Menu).pages
        if self._first_sound([key for key in maps if key in self._shelf.others], faults):
            pages.clear()
        for path in mechs:
            try:
                self._use(with_recruit(the(Options), path))
                pages[:] = [UnitsPage.name]
            except UserError as error:
                faults.append(error)
        _tell_of(faults)

    def _use(self, wanted: Options) -> None:
        """Options that cannot be played raise `UserError`, and change nothing."""
        before, options = the(Options), self._shelf.playable(wanted)
        moved = _land_of(before) != _land_of(options) or not esper.has_component(self._entity, Ground)
        if moved or (before.units, before.rules) != (options.units, options.rules):
            ground = ground_for(options)
            esper.add_component(self._entity, Notes(_(self._shelf[options.map].title), map_notes(options)))
            if moved:
                esper.add_component(self._entity, ground)
        swap(options)


def _tell_of(faults: Sequence[UserError]) -> None:
    if faults:
        rest = ngettext("{count} more file was passed over.", "{count} more files were passed over.", len(faults) - 1)
        notify("\n".join([str(faults[0]), *[rest.format(count=len(faults) - 1)] * (len(faults) > 1)]))


def _land_of(options: Options) -> object:
    return options.map, options.seed, len(options.seats), options.battle


def describe(options: Options, briefing: Briefing) -> list[str]:
    mission = briefing.mission
    title = mission.title if mission else _maps()[options.map].title if options.map in _maps() else ""
    return [
        _(title) if title else printable(PureWindowsPath(options.map).stem),
        _("{columns} × {rows} hexes").format(columns=briefing.board.columns, rows=briefing.board.rows),
        _("Campaign") if mission and mission.sortie else _("Skirmish") if briefing.bases else _("Battle"),
        _("Fog of war") if briefing.fog else _("No fog"),
    ]
