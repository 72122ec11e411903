"""Turns the pictures that a mod's rows name into image ids, each with the nearest shipped picture as its stand-in."""

from reprlib import repr as brief

from msgspec.structs import replace

from components.errors import UserError
from components.frontline.tables import Design, Tables, Terrain
from components.language import _
from resources.mods.art import art_id
from resources.mods.contents import Mod
from resources.pictures import is_shipped
from resources.typed_files import as_key, hinted, naming, unexpected

ROADS = "terrain/road", "terrain/bridge"
FACINGS, STRIDES = range(6), ("-half", "-walk0", "-walk1", "-walk2", "-walk3")


class Looks:
    def __init__(self, mod: Mod, shipped: Tables, before: Tables) -> None:
        self._mod, self._shipped = mod, shipped
        self._unused = set(mod.art)
        rows = before.terrain.values()
        self._ids = {image for row in rows for image in (*row.ground, *row.deep_ground, *row.props) if "[" in image}
        self._ids |= {row.model for row in before.mechs.values() if "[" in row.model}  # which a row may inherit

    def terrain(self, row: Terrain) -> Terrain:
        """With no ground of its own, it gets a plain tile in its colour."""
        if row.road not in ROADS:
            raise unexpected("road", _("one of {choices}").format(choices=", ".join(ROADS)), row.road)
        tile = "terrain/shallow_0" if row.wet else "terrain/dirt_0"
        furnished = (other for other in self._shipped.terrain.values() if other.props)
        prop = min(furnished, key=lambda other: _unlikeness(row, other)).props[0]

        def ground(key: str) -> tuple[str, ...]:
            with naming(key):
                return tuple(self._image(name, tile, "", row.colour) for name in getattr(row, key))

        with naming("props"):
            props = tuple(self._image(name, prop, ".shadow", row.colour) for name in row.props)
        return replace(row, ground=ground("ground"), deep_ground=ground("deep_ground"), props=props)

    def mech(self, row: Design) -> Design:
        """With no model, it gets that of the shipped mech nearest in weight."""
        alike = min(
            self._shipped.mechs.values(), key=lambda other: (other.decoy != row.decoy, abs(other.tons - row.tons))
        )
        key, art = _key(row.model), self._mod.art
        if row.model in self._ids or not key:
            return replace(row, model=row.model or alike.model)
        lacking = [facing for facing in FACINGS if f"{key}-{facing}" not in art]
        if key not in art and lacking:
            if len(lacking) < len(FACINGS):
                message = _("model: {file} is missing, and each of the six facings needs a picture")
                raise UserError(message.format(file=f"{row.model}_{lacking[0]}.png"))
            if not is_shipped(f"mechs/{key.replace('-', '_')}_wreck"):
                with naming("model"):
                    raise self._unknown(row.model, sorted({other.model for other in self._shipped.mechs.values()}))
            return replace(row, model=key.replace("-", "_"))
        for standing in (key, *(f"{key}-{facing}" for facing in FACINGS)):
            self._use(standing, ".team", ".shadow")
            for stride in STRIDES if standing != key else ():
                self._use(standing + stride, ".team")
        self._use(f"{key}-wreck", ".shadow")
        return replace(row, model=self._issued(art_id(alike.model, self._mod, key)))

    def check_all_used(self) -> None:
        for key in sorted(self._unused):
            path = self._mod.files["art"][key].relative_to(self._mod.folder).as_posix()
            raise UserError(_("{file}: no terrain or mech of this mod uses a picture of that name").format(file=path))

    def _image(self, name: str, stand_in: str, layer: str, colour: str) -> str:
        if name in self._ids:
            return name
        if (key := _key(name)) in self._mod.art or not (key or layer):
            self._use(key, layer)
            return self._issued(art_id(stand_in, self._mod, key, colour))
        rows = self._shipped.terrain.values()
        known = sorted({image for row in rows for image in (row.props if layer else row.ground + row.deep_ground)})
        if (shipped := key.replace("-", "_")) not in known:
            raise self._unknown(name, known)
        return shipped

    def _issued(self, image: str) -> str:
        self._ids.add(image)
        return image

    def _use(self, key: str, *layers: str) -> None:
        if key in self._mod.art:
            self._unused -= {key, *(key + layer for layer in layers)}

    def _unknown(self, name: str, shipped: list[str]) -> UserError:
        message = _("{name} is neither a picture in the mod's art folder nor one of {choices}")
        own = [path.stem for path in self._mod.files["art"].values()]
        return UserError(hinted(message.format(name=brief(name), choices=", ".join(shipped)), name, own + shipped))


def _key(name: str) -> str:
    return as_key(name).removesuffix(".png")


def _unlikeness(row: Terrain, other: Terrain) -> tuple[int, ...]:
    return bool(row.strength) != bool(other.strength), abs(row.cover - other.cover), abs(row.height - other.height)
