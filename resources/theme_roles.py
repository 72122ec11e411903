"""The shipped themes, and the roles that a theme has images for."""

import re

TILE = 64, 52  # pixels at zoom 1
DEBRIS = {
    "foundry": ("#C66F4E", "#9D5C43", "#CC8975"),
    "meadow": ("#D7A666", "#B88951", "#604427"),
    "glacier": ("#AF7351", "#8B4F37", "#E8F1F8"),
}

_THEMED = ("floor_0", "floor_1", "wall", "wall.shadow", "crate", "crate.shadow", "hole", "rim", "background")
ROLES = (
    *_THEMED,
    *("ice", "mortar", "wreck", "portrait", "portrait.team", "bomb.shadow", "shield", "pickup.shadow"),
    *(f"arrow_{heading}" for heading in range(4)),
    *(f"mech_{heading}{layer}" for heading in range(4) for layer in ("", ".team", ".shadow")),
    *(f"mech_{heading}_walk{step}{layer}" for heading in range(4) for step in range(4) for layer in ("", ".team")),
    *(f"bomb_{stage}{layer}" for stage in range(4) for layer in ("", ".team")),
    *(f"flame_{joins}_{stage}" for joins in range(16) for stage in range(4)),
    *(f"pickup_{kind}" for kind in ("bomb", "range", "speed", "kick", "shield")),
)


def baked_name(theme: str, role: str) -> str:
    return f"blast/{theme}/{role}" if role in _THEMED else f"blast/{role}"


def names_for(role: str) -> list[str]:
    """The names that cover a role, narrowest first: `mech_0_walk1`, `mech_0_walk`, `mech_0`, `mech`."""
    body, dot, layer = role.partition(".")
    ends = [cut.start() for cut in re.finditer(r"_|(?<=walk)|$", body)]
    return [body[:end] + dot + layer for end in reversed(ends)]


def family_of(role: str) -> str:
    return names_for(role)[-1].partition(".")[0]


def bodies_of(role: str) -> list[str]:
    """The images that a shipped layer was made to fit. None, for any other role."""
    if role == "rim":
        return ["hole"]
    body, _dot, layer = role.partition(".")
    if not layer:
        return []
    return [body] if body in ROLES else [other for other in ROLES if body in names_for(other)]
