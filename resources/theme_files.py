"""Reads a player's `theme.toml` and the images that it names. `docs/themes.md` describes the format."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from reprlib import repr as brief
from typing import Annotated, Any

from msgspec import Meta
from PIL import Image

from components.errors import UserError
from components.images import Cutout
from components.language import N_, _, grouped
from components.themes import Strip, Theme
from resources.theme_fitting import Tile, backdrop, fitted, inherited
from resources.theme_roles import DEBRIS, ROLES, TILE, bodies_of, family_of, names_for
from resources.typed_files import (
    FORMAT_KEY,
    TITLE_KEY,
    Shapes,
    as_key,
    missing,
    naming,
    read_toml,
    typed_keys,
    unexpected,
)
from resources.user_images import IMAGE_KEYS, MAX_PIXELS, Colour, load_image

MAX_BYTES = 100_000
MAX_THEME_PIXELS = 4 * MAX_PIXELS  # those that are read and those that are kept, together
LAYERS = ("team", "shadow")

_SIDE = Annotated[int, Meta(ge=16, le=128)]
_KEYS: Shapes = {
    "format": FORMAT_KEY,
    "base": (TITLE_KEY[0], N_('a shipped theme, as in base = "meadow"')),
    "tile": (tuple[_SIDE, _SIDE], N_("[width, height], each from 16 to 128")),
    "debris": (Annotated[tuple[Colour, ...], Meta(min_length=1, max_length=16)], N_('1 to 16 colours: ["#aa7744"]')),
}
_ROLE_KEYS: Shapes = {**IMAGE_KEYS, "scale": (Annotated[float, Meta(ge=0.1, le=3)], N_("a number from 0.1 to 3"))}
_BACKGROUND_KEYS: Shapes = {**IMAGE_KEYS, "repeat": (bool, N_("true or false"))}
_NAMES = {name for role in ROLES for name in names_for(role)}

Keys = dict[str, Any]


def read_theme(path: Path, name: str) -> Theme:
    folder = path.absolute().parent
    with naming(f"{folder.name}/{path.name}"):
        document = read_toml(path, MAX_BYTES)
        keys = typed_keys({key: value for key, value in document.items() if key.strip().lower() in _KEYS}, _KEYS)
        images = _Images(folder, keys.get("tile", TILE))
        named = _named({key: value for key, value in document.items() if key.strip().lower() not in _KEYS})
        if "base" not in keys:
            raise missing("base", _KEYS)
        if (base := as_key(keys["base"])) not in DEBRIS:
            raise unexpected("base", _("one of {choices}").format(choices=", ".join(DEBRIS)), keys["base"])
        for replaced, image_keys in named.items():
            with naming(replaced):
                body = named.get(replaced.partition(".")[0], {})  # a layer lines up with it, unless told otherwise
                images.load(replaced, image_keys, (body | image_keys).get("scale", 1))
    debris = tuple(colour.strip() for colour in keys.get("debris", DEBRIS[base]))
    return Theme(name, images.tile, debris, {role: images.strip(base, role) for role in ROLES}, images.backdrop)


def _named(document: Keys) -> dict[str, Keys]:
    """Each image's keys, by the name of the role or family that it replaces."""
    named: dict[str, Keys] = {}
    for written, value in document.items():
        for name, table in _with_layers(written.strip().lower(), value):
            if name not in _NAMES:
                hints = get_close_matches(name[:40], [*_KEYS, *sorted(_NAMES)], 3) or [*_KEYS, "floor", "wall", "mech"]
                message = _("the key {key} is neither a setting nor an image: try {hints}")
                raise UserError(message.format(key=brief(name), hints=", ".join(hints)))
            if name in named:
                raise UserError(_("the key {key} is given twice").format(key=brief(name)))
            if not isinstance(table, dict | str):
                raise unexpected(name, _("a file's name in quotes, or a table"), table)
            with naming(name):
                shapes = _BACKGROUND_KEYS if name == "background" else _ROLE_KEYS
                named[name] = typed_keys({"file": table} if isinstance(table, str) else table, shapes)
    return named


def _with_layers(name: str, value: object) -> Iterator[tuple[str, object]]:
    """To TOML, `mech.team` is the key `team` in the table `mech`."""
    layers = [key for key in value if key.strip().lower() in LAYERS] if isinstance(value, dict) else []
    if not (layers and isinstance(value, dict)):
        yield name, value
        return
    if body := {key: entry for key, entry in value.items() if key not in layers}:
        yield name, body
    yield from ((f"{name}.{key.strip().lower()}", value[key]) for key in layers)


class _Images:
    """The images that a theme brings, and what they make of each role."""

    def __init__(self, folder: Path, tile: Tile) -> None:
        self._folder, self.tile = folder, tile
        self._strips: dict[str, Strip] = {}  # by the name of a role or a family
        self._turned: dict[str, Strip] = {}  # by role
        self._pixels = 0
        self.backdrop: Cutout | None = None

    def load(self, name: str, keys: Keys, scale: float) -> None:
        image = load_image(self._folder, keys)
        self._count(sum(frame.width * frame.height for frame in image.frames))

        def strip(frames: list[Image.Image]) -> Strip:
            cutouts = [fitted(frame, family_of(name), self.tile, scale) for frame in frames]
            self._count(sum(cutout.grid[0] * cutout.grid[1] for cutout in cutouts))
            return Strip(tuple(cutouts), image.rate)

        if name == "background" and not keys.get("repeat"):
            if image.rate:
                raise UserError(_("frames: a background that does not repeat is one still picture"))
            self._strips[name], self.backdrop = Strip(()), backdrop(image.frames[0])
            return
        self._strips[name] = strip(image.frames)
        if name == "arrow":  # it is drawn pointing up
            for heading in range(1, 4):
                frames = [frame.rotate(-90 * heading, expand=True) for frame in image.frames]
                self._turned[f"arrow_{heading}"] = strip(frames)

    def strip(self, base: str, role: str) -> Strip:
        if name := self._covering(role):
            return self._strips[name] if name == role else self._turned.get(role, self._strips[name])
        if (bodies := bodies_of(role)) and all(map(self._covering, bodies)):
            return Strip(())
        return Strip((inherited(base, role, self.tile),))

    def _covering(self, role: str) -> str | None:
        return next((name for name in names_for(role) if name in self._strips), None)

    def _count(self, pixels: int) -> None:
        self._pixels += pixels
        if self._pixels > MAX_THEME_PIXELS:
            raise UserError(
                _("too large: a theme has at most {most} pixels in all").format(most=grouped(MAX_THEME_PIXELS))
            )
