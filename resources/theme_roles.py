"""The shipped themes, and the roles that a theme has images for."""

TILE = 64, 52  # pixels at zoom 1
DEBRIS = {
    "foundry": ("#C98A3C", "#8A5A2B", "#4A4F57"),
    "meadow": ("#C99A5B", "#9A6B38", "#6B4724"),
    "glacier": ("#D8ECF5", "#9CC7DE", "#5E8FB0"),
}

_GROUND = ("floor_0", "floor_1", "wall", "wall.shadow", "crate", "crate.shadow", "hole", "rim", "background")
ROLES = (
    *_GROUND,
    *("ice", "mortar", "wreck", "portrait", "portrait.team", "bomb.shadow", "shield", "pickup.shadow"),
    *(f"arrow_{heading}" for heading in range(4)),
    *(f"mech_{heading}{layer}" for heading in range(4) for layer in ("", ".team", ".shadow")),
    *(f"mech_{heading}_walk{step}{layer}" for heading in range(4) for step in range(4) for layer in ("", ".team")),
    *(f"bomb_{stage}{layer}" for stage in range(4) for layer in ("", ".team")),
    *(f"flame_{joins}_{stage}" for joins in range(16) for stage in range(4)),
    *(f"pickup_{kind}" for kind in ("bomb", "range", "speed", "kick", "shield")),
)


def baked_name(theme: str, role: str) -> str:
    return f"blast/{theme}/{role}" if role in _GROUND else f"blast/{role}"
