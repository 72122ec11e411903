"""Finds a theme by its name."""

from components.errors import UserError
from components.language import _
from components.themes import Strip, Theme
from resources.theme_roles import DEBRIS, ROLES, TILE, baked_name


def theme_names() -> list[str]:
    return list(DEBRIS)


def load_theme(name: str) -> Theme:
    if name not in DEBRIS:
        raise UserError(_("There is no theme {name!r}.").format(name=name))
    return Theme(name, TILE, DEBRIS[name], {role: Strip((baked_name(name, role),)) for role in ROLES})
