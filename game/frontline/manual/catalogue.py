"""An entry for each row of the tables of mechs, weapons, terrain and structures."""

from functools import partial

from components.frontline.tables import Tables, Terrain, Weapon
from components.input import Rect
from components.language import _, ngettext
from game.frontline.hud.doll import portrait
from game.frontline.hud.tips import option_tip
from game.learn.book import Entry
from game.ui.sheet import Sheet
from resources.pictures import extent
from systems.frontline.rules.bases import price, row_of
from systems.scene.frontline.fixtures import structure_images


def _facts(*facts: object) -> str:
    """Each is words, or else is false."""
    return " · ".join(str(fact) for fact in facts if fact)


def _built(tables: Tables, key: str, image: str, more: str) -> Entry:
    """What a build option's tooltip says, and more."""
    row, cost = row_of(tables, key), price(tables, key)
    *figures, time = option_tip(tables, key).split("\n")[row.role.count("\n") + row.name.count("\n") + 1 :]
    words = "\n".join(filter(None, (_(row.role), *figures, more, time if cost else "")))
    figure = _("Price {credits}").format(credits=cost) if cost else ""
    return Entry(_(row.name), words, figure, partial(_draw_portrait, image))


def _draw_portrait(image: str, sheet: Sheet, frame: Rect) -> None:
    portrait(sheet, Rect(frame.x + 6, frame.y + 6, frame.width - 12, frame.height - 12), image, 0)


def mech(tables: Tables, key: str) -> Entry:
    row = tables.mechs[key]
    more = _facts(
        _("{tons} t").format(tons=row.tons),
        _("Sheds {heat} heat a turn").format(heat=row.sinks),
        row.mines and _("Mines: {count}").format(count=row.mines),
    )
    return _built(tables, key, f"mechs/{row.model}_2", more)


def structure(tables: Tables, key: str) -> Entry:
    row = tables.structures[key]
    more = _facts(
        row.income and _("Credits a round: {credits}").format(credits=row.income),
        row.repairs and _("Points mended a round: {points}").format(points=row.repairs),
    )
    return _built(tables, key, structure_images(row)[0], more)


def weapon(row: Weapon) -> Entry:
    damage = " / ".join(map(str, (row.damage, *row.falloff)))
    words = _facts(
        _("{damage}, {heat} heat").format(
            damage=ngettext("{damage} damage", "{damage} damage", row.damage).format(
                damage=f"{row.rack} × {damage}" if row.rack else damage
            ),
            heat=row.heat,
        ),
        row.ammo and _("Volleys: {count}").format(count=row.ammo),
        row.minimum
        and ngettext("Aims badly within {count} hex", "Aims badly within {count} hexes", row.minimum).format(
            count=row.minimum
        ),
        row.aim and _("{amount:+} to the roll needed").format(amount=row.aim),
        row.homing and _("Fires only when it will hit, and every missile strikes"),
    )
    return Entry(_(row.name), words, _("Ranges {hexes}").format(hexes=" / ".join(map(str, row.ranges))))


def terrain(tables: Tables, row: Terrain) -> Entry:
    words = _facts(
        row.strength and _("Blocks movement and sight"),
        row.strength
        and ngettext("Falls after {damage} damage", "Falls after {damage} damage", row.strength).format(
            damage=row.strength
        ),
        row.leaves and _("Leaves: {terrain}").format(terrain=_(tables.terrain[row.leaves].name)),
        row.cost and _("+{count} MP to enter").format(count=row.cost),
        row.cover and _("Cover +{cover}, in it or behind it").format(cover=row.cover),
        row.height and _("Height {levels}").format(levels=row.height),
        row.wades and _("Slow to wade, but gives cover and cooling"),
    )
    return Entry(_(row.name), words or _("Open ground: no extra cost, and no cover"), drawing=partial(_draw_hex, row))


def _draw_hex(row: Terrain, sheet: Sheet, frame: Rect) -> None:
    bridge = [f"{row.road}_18"] if row.wet and not row.wades else []  # from north-east to south-west
    images = [row.ground[0], *bridge, *row.props[:1]]
    lefts, tops, rights, bottoms = zip(*map(extent, images), strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    scale = round(min((frame.width - 8) / (right - left), (frame.height - 6) / (bottom - top)), 2)
    x, y = frame.x + (frame.width - (left + right) * scale) / 2, frame.y + (frame.height - (top + bottom) * scale) / 2
    for image in images:
        sheet.image(image, x, y, scale=scale)
