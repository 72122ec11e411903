from components.frontline.view import Briefing
from components.language import _
from game.frontline.manual import catalogue, rules
from game.learn.book import Chapter
from resources.frontline import load_tables
from systems.frontline.rules.value import priced


def chapters(briefing: Briefing | None) -> list[Chapter]:
    """From a match's tables, or else from the shipped ones with the mods that are on."""
    tables = briefing.tables if briefing else priced(load_tables())
    return [
        Chapter(_("Victory"), [*rules.victory(tables, briefing)]),
        Chapter(_("Moving"), [*rules.moving(tables)]),
        Chapter(_("To hit"), [*rules.aiming(tables)]),
        Chapter(_("Heat"), [*rules.heat(tables)]),
        Chapter(_("Contacts"), [*rules.contacts(tables)]),
        Chapter(_("Mechs"), [catalogue.mech(tables, key) for key in tables.mechs], (92, 100)),
        Chapter(_("Weapons"), [catalogue.weapon(row) for row in tables.weapons.values()]),
        Chapter(_("Terrain"), [catalogue.terrain(tables, row) for row in tables.terrain.values()], (84, 72)),
        Chapter(_("Structures"), [catalogue.structure(tables, key) for key in tables.structures]),
    ]
