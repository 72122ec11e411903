"""What the campaign screen has chosen, and the system that changes it."""

from dataclasses import dataclass
from dataclasses import replace as changed

import esper
from msgspec.structs import replace

from components.errors import UserError
from components.frontline.campaign import Progress, Sortie
from components.frontline.scenario import Scenario
from components.frontline.scene import Ground
from components.input import Action, Input
from components.language import _
from game.frontline.campaign.career import Career, sortie_for
from game.frontline.campaign.sorties import folder_of, load_career
from game.scene import ask
from game.ui.widgets import stepped
from resources.campaign_files import read_campaign, read_mission
from resources.campaign_progress import save_progress
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from resources.scenario_checks import at_difficulty
from systems.frontline.rules.land import survey
from systems.world import swap, the


@dataclass(frozen=True)
class Choice:
    career: Career
    files: tuple[MapFile, ...]  # by mission
    index: int

    @property
    def file(self) -> MapFile:
        return self.files[self.index]

    @property
    def scenario(self) -> Scenario:
        """At the chosen difficulty."""
        assert self.file.scenario
        return at_difficulty(self.file.scenario, self.career.progress.difficulty)

    @property
    def sortie(self) -> Sortie:
        slots = [unit.kind for unit in self.scenario.units if unit.slot]
        return sortie_for(self.career, self.index, slots, load_tables())


def first_choice(key: str, mission: str = "") -> tuple[Choice, str]:
    """That mission if it is open, or else the next to be won. With anything that the player must be told."""
    folder = folder_of(key)
    files = tuple(read_mission(folder, chapter) for chapter in read_campaign(folder).missions)
    career, notice = load_career(key)
    index = career.place_of(mission)
    if index is None or not career.is_open(index):
        index = len(files) - 1 if career.next_up is None else career.next_up
    return Choice(career, files, index), notice


class ChoiceSystem(esper.Processor):
    """Keeps the chosen mission's ground behind the panels."""

    def __init__(self, choice: Choice) -> None:
        esper.create_entity(choice, _ground(choice))

    def process(self) -> None:
        for action in the(Input).actions:
            try:
                _act(the(Choice), stepped(action))
            except UserError as error:
                ask(str(error))


def _act(choice: Choice, action: Action) -> None:
    match action.name:
        case "mission":
            _choose(changed(choice, index=action.value))
            the(Input).focus = the(Input).focus and Action("deploy")
        case "difficulty":
            _amend(choice, difficulty=action.value)
        case "ask to start over":
            words = _("Start the campaign over? Your victories and your company will be lost.")
            ask(words, _("Start over"), Action("start over"))
        case "start over":
            _amend(choice, wins=())
        case "campaign":
            other, notice = first_choice(action.value)
            _choose(other, notice)


def _amend(choice: Choice, **changes: object) -> None:
    """The progress as it is on the disk now, so that a victory in another window is not written over."""
    career, notice = load_career(choice.career.key)
    progress: Progress = replace(career.progress, **changes)
    save_progress(career.key, progress)
    career = changed(choice.career, progress=progress)
    _choose(Choice(career, choice.files, choice.index if career.is_open(choice.index) else 0), notice)


def _choose(choice: Choice, notice: str = "") -> None:
    if choice.file is not the(Choice).file:
        swap(_ground(choice))
    swap(choice)
    if notice:
        ask(notice)


def _ground(choice: Choice) -> Ground:
    return Ground(survey(choice.file.board, load_tables()))
