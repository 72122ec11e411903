"""One player's way through one campaign: what is open, who goes, and what a victory changes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from components.frontline.campaign import MOST_VETERANS, Campaign, Company, Progress, Sortie, Veteran, Win
from components.frontline.mission import Goal
from components.frontline.scenario import DIFFICULTIES
from components.frontline.tables import Tables
from components.frontline.view import View


@dataclass(frozen=True)
class Career:
    """Missions go by their place in the campaign, from 0."""

    key: str
    campaign: Campaign
    progress: Progress

    def place_of(self, file: str) -> int | None:
        return next((index for index, each in enumerate(self.campaign.missions) if each.file == file), None)

    def win_at(self, index: int) -> Win | None:
        return next((win for win in self.progress.wins if self.place_of(win.mission) == index), None)

    def is_open(self, index: int) -> bool:
        return bool(index == 0 or self.win_at(index - 1) or self.win_at(index))

    @property
    def next_up(self) -> int | None:
        """None once all are won."""
        return next((index for index in range(len(self.campaign.missions)) if not self.win_at(index)), None)

    def company_at(self, index: int) -> Company:
        before = self.win_at(index - 1)
        return before.company if before else self.campaign.company


def sortie_for(career: Career, index: int, slots: Sequence[str], tables: Tables) -> Sortie:
    """The company fills the slots in order, and a replacement of the slot's kind takes each that is left."""
    difficulty, company = career.progress.difficulty, career.company_at(index)
    fielded = [mech for mech in company if mech.kind in tables.mechs][: len(slots)]
    used = {mech.name for at in range(index) for mech in career.company_at(at)}
    free = (name for name in career.campaign.spares if all(name != mech.name for mech in company))
    names = iter(sorted(free, key=used.__contains__))  # the name of a lost mech is the last to be given again
    fielded += [Veteran(next(names, ""), kind) for kind in slots[len(fielded) :]]
    return Sortie(career.key, career.campaign.missions[index].file, difficulty, tuple(fielded))


def resting(company: Company, slots: int, tables: Tables) -> list[Veteran]:
    """Those for whom a mission has no slot, or whose design went with a mod."""
    fit = [mech for mech in company if mech.kind in tables.mechs]
    return [*fit[slots:], *(mech for mech in company if mech.kind not in tables.mechs)]


def standing(sortie: Sortie, view: View) -> list[bool]:
    """By slot, in the player's view."""
    slots = {posting.role.slot for posting in view.postings}
    return [number in slots for number in range(1, len(sortie.fielded) + 1)]


def extras(goals: Iterable[Goal]) -> list[Goal]:
    return [goal for goal in goals if goal.objective.optional and goal.objective.seat == 0]


def after_victory(career: Career, sortie: Sortie, view: View, tables: Tables) -> Progress | None:
    """None if the mission is not open. To win again can only improve things, and rewrites no later mission's past."""
    index = career.place_of(sortie.mission)
    if index is None or not career.is_open(index):
        return None
    survivors = (mech for mech, stands in zip(sortie.fielded, standing(sortie, view), strict=True) if stands)
    company = (
        *(replace(mech, victories=mech.victories + 1) for mech in survivors),
        *resting(career.company_at(index), len(sortie.fielded), tables),
        *career.campaign.missions[index].joins,
    )[:MOST_VETERANS]
    done = sum(goal.state == "done" for goal in extras(view.goals))
    win = Win(sortie.mission, sortie.difficulty, view.round, done, company)
    if old := career.win_at(index):
        stronger = not career.win_at(index + 1) and _worth(company, tables) > _worth(old.company, tables)
        win = replace(max(old, win, key=_merit), company=company if stronger else old.company)
    wins = career.progress.wins
    return replace(career.progress, wins=tuple(win if each is old else each for each in wins) if old else (*wins, win))


def _merit(win: Win) -> tuple[int, int, int]:
    return DIFFICULTIES.index(win.difficulty), win.extras, -win.rounds


def _worth(company: Company, tables: Tables) -> tuple[int, int]:
    """By weight, and then by experience."""
    tons = sum(tables.mechs[mech.kind].tons for mech in company if mech.kind in tables.mechs)
    return tons, sum(mech.victories for mech in company)
