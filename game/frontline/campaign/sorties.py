"""From a campaign's files to a match, and from a match's end back to the files."""

from dataclasses import replace as changed
from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.battle import Setup
from components.frontline.campaign import Sortie
from components.frontline.tables import Tables
from components.frontline.view import View
from components.language import _
from components.match import Options
from game.frontline.campaign.career import Career, after_victory
from game.frontline.mode import mode_for
from game.frontline.setup import fitted
from game.modes import HUMAN, Mode
from resources.campaign_files import campaign_folders, read_campaign
from resources.campaign_progress import load_progress, save_progress
from resources.frontline_maps import MAX_STARTS, MapFile


def folder_of(key: str) -> Path:
    if not (folder := campaign_folders().get(key)):
        raise UserError(_("This campaign is not installed, or its mod is turned off."))
    return folder


def load_career(key: str) -> tuple[Career, str]:
    """With anything that the player must be told."""
    campaign = read_campaign(folder_of(key))
    progress, notice = load_progress(key)
    return Career(key, campaign, progress), notice


def match_for(file: MapFile, sortie: Sortie, seed: int) -> tuple[Mode, Options]:
    """The difficulty is also the skill of each bot that the file gives none."""
    mode = mode_for(file, [mech.kind for mech in sortie.fielded])

    def prepare(options: Options) -> Setup:
        setup: Setup = mode.prepare(options)
        assert setup.briefing.mission
        return replace(setup, briefing=replace(setup.briefing, mission=replace(setup.briefing.mission, sortie=sortie)))

    seats = HUMAN, *[sortie.difficulty] * (MAX_STARTS - 1)
    options = fitted(Options(seats, file.title, seed, rules=(("difficulty", sortie.difficulty),)), file)
    return changed(mode, prepare=prepare), replace(options, seats=(HUMAN, *options.seats[1:]))


def enter_victory(sortie: Sortie, view: View, tables: Tables) -> tuple[Career, str]:
    """Into the progress as it is on the disk now, which another match or another window may have changed."""
    career, notice = load_career(sortie.campaign)
    progress = after_victory(career, sortie, view, tables)
    if progress is None:
        return career, notice or _("This victory does not count, since the campaign has not reached this mission.")
    save_progress(career.key, progress)
    return changed(career, progress=progress), notice
