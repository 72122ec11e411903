"""How often the `hard` bot wins each mission: `python -m tools.campaign_rates [--seed N] [--games N]`."""

from argparse import ArgumentParser
from contextlib import closing

from msgspec.structs import replace

from components.frontline.campaign import Company, Sortie, Veteran
from components.frontline.scenario import DIFFICULTIES, Difficulty
from components.frontline.view import View
from game.autoplay import bots_commands
from game.frontline.campaign.career import Career
from game.frontline.campaign.choosing import Choice
from game.frontline.campaign.sorties import match_for
from game.modes import bot_seed
from resources.campaign_files import SHIPPED, read_campaign, read_mission
from resources.campaign_progress import FRESH
from resources.frontline import load_tables
from resources.frontline_maps import MapFile
from systems.frontline.rules.value import priced

FOLDER = SHIPPED / "before-the-frost"
ROSTERS = "whole", "cheapest", "lost"


def played(file: MapFile, sortie: Sortie, seed: int, player: str = "hard") -> View:
    """The player's last view."""
    mode, options = match_for(file, sortie, seed)
    with closing(mode.start(options)) as match:
        levels = enumerate((player, *options.seats[1:]))
        bots = [mode.seat_bot(level, match.briefing, seat, bot_seed(seed, seat)) for seat, level in levels]
        for seat, command, _seconds in bots_commands(mode, match, bots):
            match.step(seat, command)
        view: View = match.view(0)
        return view


def is_won(view: View) -> bool:
    return bool(view.outcome and view.seat in view.outcome.winners)


def staged(index: int, difficulty: Difficulty, roster: str) -> tuple[MapFile, Sortie]:
    """With every mech that can have joined by then, only those worth less than a replacement, or none."""
    campaign, designs = read_campaign(FOLDER), priced(load_tables()).mechs
    file = read_mission(FOLDER, campaign.missions[index])

    def sortie(company: Company) -> Sortie:
        alone = replace(campaign, missions=campaign.missions[index : index + 1], company=company)
        return Choice(Career(FOLDER.name, alone, replace(FRESH, difficulty=difficulty)), (file,), 0).sortie

    def is_kept(mech: Veteran) -> bool:
        cheap = designs[mech.kind].value < designs[sortie(()).fielded[0].kind].value
        return roster == "whole" or (roster == "cheapest" and cheap)

    whole = *campaign.company, *(mech for chapter in campaign.missions[:index] for mech in chapter.joins)
    return file, sortie(tuple(filter(is_kept, whole)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--roster", choices=ROSTERS, default="whole")
    given = parser.parse_args()
    print("| Mission | Easy | Normal | Hard |\n|---|---|---|---|")
    for index in range(len(read_campaign(FOLDER).missions)):
        row = [staged(index, difficulty, given.roster) for difficulty in DIFFICULTIES]
        seeds = range(given.seed, given.seed + given.games)
        wins = (sum(is_won(played(file, sortie, seed)) for seed in seeds) for file, sortie in row)
        print(f"| {row[0][0].title} | {' | '.join(map(str, wins))} |", flush=True)


if __name__ == "__main__":
    main()
