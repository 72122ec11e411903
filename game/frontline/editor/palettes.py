"""What each of Frontline's tools can be loaded with. Terrain and units come from the tables, mods included."""

from collections.abc import Callable

from components.editor import TERRAIN, Marker, Swatch
from components.frontline.scenario import MINE
from components.frontline.tables import Tables, Terrain
from components.images import Lettering
from components.language import _, ngettext
from components.match import SIDE_NAMES
from components.palette import SEATS
from components.scene import Layer
from game.editor import icons
from game.frontline.editor.ground import HIGHEST, PLAIN, WATER
from game.frontline.editor.missions import TASKS
from game.frontline.editor.surface import TASK_ICONS, looks
from game.frontline.editor.words import DEPTH, ELEVATION, OBJECTIVE, RELAY, START, UNIT
from systems.scene.frontline.layout import LEVEL

ACROSS = 0b010010  # the exits of a road from south-west to north-east

type Look = Callable[[int], tuple[Layer, ...]]


def palettes(tables: Tables) -> dict[str, tuple[Swatch, ...]]:
    units = {key: (_(row.name), _(row.role)) for key, row in tables.mechs.items()}
    units |= {key: (_(row.name), _(row.role)) for key, row in tables.structures.items()} | {MINE: (_("Mine"), "")}
    grass, water = tables.terrain[PLAIN].ground[0], tables.terrain[WATER]
    hill = Layer("terrain/cliff_0", 0, -LEVEL), Layer(grass, 0, -LEVEL)
    rise, fall = (Layer(icon, 0, -LEVEL, scale=3) for icon in (icons.RISE, icons.FALL))
    return {
        TERRAIN: tuple(
            Swatch(key, _(kind.name), _always(*_tile(kind)), _effects(kind)) for key, kind in tables.terrain.items()
        ),
        ELEVATION: (
            Swatch("raise", _("Raise"), _always(*hill, rise), _("One level for each stroke.")),
            Swatch("lower", _("Lower"), _always(*hill, fall), _("One level for each stroke.")),
            Swatch("level", _("Flatten"), _always(Layer(grass)), _("To the level of the hex where the stroke begins.")),
        ),
        DEPTH: tuple(
            Swatch(str(depth), _("Depth {number}").format(number=depth), _always(*_water(water, depth)))
            for depth in (*range(1, HIGHEST), 0)
        ),
        START: (
            *(
                Swatch(str(seat), _("{side} start").format(side=_(side)), _thing(tables, START, seat=seat))
                for seat, side in enumerate(SIDE_NAMES)
            ),
            Swatch(RELAY, _("Relay"), _thing(tables, RELAY), _("Earns credits and score for whoever holds it.")),
        ),
        UNIT: tuple(Swatch(key, name, _thing(tables, UNIT, key), role) for key, (name, role) in units.items()),
        OBJECTIVE: tuple(Swatch(task, _(name), _badge(task), _(text)) for task, (name, text, _count) in TASKS.items()),
    }


def _always(*layers: Layer) -> Look:
    return lambda _seat: layers


def _thing(tables: Tables, kind: str, what: str = "", seat: int | None = None) -> Look:
    """Without its shadow."""

    def look(chosen: int) -> tuple[Layer, ...]:
        *_under, (_tier, layers) = looks(tables, Marker(kind, (0, 0), chosen if kind == UNIT else seat, what, 2))
        return layers[1:]

    return look


def _badge(task: str) -> Look:
    return lambda seat: (Layer(TASK_ICONS[task], tint=SEATS[seat], scale=1.2),)


def _tile(kind: Terrain) -> list[Layer]:
    road = [f"{kind.road}_{ACROSS}"] * (kind.wet and not kind.wades)
    return [Layer(image) for image in (kind.ground[0], *road, *kind.props[:1])]


def _water(kind: Terrain, depth: int) -> list[Layer]:
    images = (depth > 1 and kind.deep_ground) or kind.ground
    return [Layer(images[0]), Layer(Lettering(str(depth), 36, "Bold", 0.5))]


def _effects(kind: Terrain) -> str:
    effects = (
        (kind.cost, _("{count} more MP to enter.").format(count=kind.cost)),
        (kind.cover, _("+{count} to hit through or into it.").format(count=kind.cover)),
        (
            kind.strength,
            ngettext(
                "Blocks movement and sight until it has taken {count} damage.",
                "Blocks movement and sight until it has taken {count} damage.",
                kind.strength,
            ).format(count=kind.strength),
        ),
        (kind.wades, _("Mechs wade through it. A road over it makes a bridge.")),
        (kind.wet and not kind.wades, _("Needs a road over it.")),
    )
    return " ".join(words for has, words in effects if has)
