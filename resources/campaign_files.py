"""Finds and reads campaigns: each a folder with a `campaign.toml` and its scenarios."""

from pathlib import Path

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.campaign import Campaign, Chapter, Company, Veteran
from components.language import _
from resources.frontline import load_tables
from resources.frontline_maps import MapFile, read_map_file
from resources.mods import mod_files
from resources.rows import row_key, to_row
from resources.scenario_checks import parties
from resources.scenario_tables import paragraphs
from resources.typed_files import (
    FORMAT_KEY,
    file_within,
    naming,
    one_line,
    printable,
    read_toml,
    typed_keys,
    unexpected,
)

SHIPPED = Path(__file__).parent / "campaigns"
COVER = "campaign.toml"
FORMAT, MAX_BYTES = 1, 200_000


def campaign_folders() -> dict[str, Path]:
    """By key, the game's own first."""
    return {path.parent.name: path.parent for path in sorted(SHIPPED.glob(f"*/{COVER}"))} | mod_files("campaigns")


def read_campaign(folder: Path) -> Campaign:
    with naming(COVER):
        table = read_toml(file_within(folder, COVER), MAX_BYTES)
        check_format(table, FORMAT)
        campaign = to_row(table, Campaign)
        missions = tuple(
            Chapter(each.file.strip(), _line(each.debriefing, "debriefing"), _company(each.joins))
            for each in campaign.missions
        )
        if not missions or len({each.file.casefold() for each in missions}) < len(missions):
            raise UserError(_("missions: expected one or more, each with a file of its own"))
        return replace(
            campaign,
            title=_line(campaign.title, "title"),
            missions=missions,
            company=_company(campaign.company),
            spares=tuple(_line(name, "spares") for name in campaign.spares),
            ending=paragraphs(campaign.ending, "ending"),
        )


def check_format(table: dict[str, object], newest: int) -> None:
    """Before the other keys, which a newer format may have changed."""
    typed_keys({key: value for key, value in table.items() if row_key(key) == "format"}, {"format": FORMAT_KEY}, newest)


def read_mission(folder: Path, chapter: Chapter) -> MapFile:
    with naming(COVER):
        path = file_within(folder, chapter.file)
    file = read_map_file(path)
    with naming(path.name):
        scenario = file.scenario
        if not scenario or any(side.player == "human" for side in parties(scenario, file.board)[1:]):
            raise UserError(_("a campaign's mission is a scenario in which only side 1 is human"))
        if any(unit.slot and (unit.reserve or unit.seat) for unit in scenario.units):
            raise UserError(_("in a campaign, a slot belongs to side 1 and is no reserve"))
    return file


def check_campaign(folder: Path) -> None:
    for chapter in read_campaign(folder).missions:
        read_mission(folder, chapter)


def _line(text: str, key: str) -> str:
    return printable(one_line(text, key))


def _company(company: Company) -> Company:
    mechs = load_tables().mechs
    for mech in company:
        if row_key(mech.kind) not in mechs:
            raise unexpected("kind", _("one of {choices}").format(choices=", ".join(mechs)), mech.kind)
    return tuple(Veteran(_line(mech.name, "name"), row_key(mech.kind), mech.victories) for mech in company)
