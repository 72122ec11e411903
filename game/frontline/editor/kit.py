from functools import partial

from components.editor import TERRAIN, Detail, Draft, Form, Kit, Reach, Tool
from components.frontline.tables import Tables
from components.language import _
from components.match import Options
from game.editor import icons
from game.editor.tools import terrain_tools
from game.frontline.editor import drafts, ground, placing
from game.frontline.editor.checks import check
from game.frontline.editor.missions import objective_details, scenario_of
from game.frontline.editor.palettes import palettes
from game.frontline.editor.surface import surface
from game.frontline.editor.words import BASES, DEPTH, ELEVATION, HEXES, OBJECTIVE, START, UNIT
from game.frontline.maps import GENERATED, own_folder
from game.modes import HUMAN
from resources.file_kinds import Kind, kind_of
from resources.frontline import load_tables
from systems.scene.editor.drafts import index


def editor_kit() -> Kit:
    tables = load_tables()
    bases = {"all": _("Every side has a base"), "none": _("No bases: mechs only"), "some": _("As the file gives them")}
    return Kit(
        mode="frontline",
        title=_("Frontline map"),
        folder=own_folder(),
        lattice=HEXES,
        surface=surface(tables),
        tools=(*terrain_tools(partial(ground.paint, tables)), *_tools(tables)),
        palettes=palettes(tables),
        first="light_woods",
        details=(
            Detail("title", _("Title")),
            Detail("description", _("Description"), 200),
            Detail(BASES, _("Bases"), choices=bases),
        ),
        sizes=(*((entry.columns, entry.rows) for entry in GENERATED), (64, 64)),
        blank=partial(drafts.blank, tables),
        generate=partial(drafts.generated, tables),
        moved=drafts.moved,
        terrain=lambda draft, place: draft.legend[draft.layers[TERRAIN][index(draft, place)]],
        opens=lambda path: kind_of(path) in (Kind.MAP, Kind.BOARD),
        read=partial(drafts.read, tables),
        recall=partial(drafts.recalled, tables),
        write=drafts.write,
        check=partial(check, tables),
        playtest=_playtest,
    )


def _tools(tables: Tables) -> tuple[Tool, ...]:
    height = _("Shapes the ground. {key} or the right button does the opposite.")
    water = _("Makes water of this depth. {key} or the right button drains it.")
    road = _("Hold and move to lay a road. {key} or the right button lifts it.")
    starts = _("Places a start or a relay. {key} or the right button removes.")
    units = _("Places a unit, then turns it. {key} or the right button removes.")
    goals = _("Marks a hex or a unit, then words it. {key} or the right button removes.")
    return (
        Tool(_("Height"), height, icons.HEIGHT, Reach.BRUSH, ELEVATION, ground.shape),
        Tool(_("Water"), water, icons.DEPTH, Reach.BRUSH, DEPTH, partial(ground.deepen, tables)),
        Tool(_("Road"), road, icons.ROAD, Reach.TRAIL, "", partial(ground.pave, tables)),
        Tool(_("Starts"), starts, icons.FLAG, Reach.CELL, START, placing.place_site),
        Tool(_("Units"), units, icons.MECH, Reach.CELL, UNIT, placing.place_unit, sided=True),
        Tool(
            _("Objectives"),
            goals,
            icons.TARGET,
            Reach.CELL,
            OBJECTIVE,
            placing.place_objective,
            True,
            _objective_form(),
        ),
    )


def _objective_form() -> Form:
    weights = {"": _("Needed to win"), "yes": _("Optional")}
    details = (
        Detail("text", _("What the player reads"), 100),
        Detail("count", _("How many rounds, units or relays"), 3, number=True),
        Detail("by", _("Last round"), 3, number=True),
        Detail("optional", _("Weight"), choices=weights),
    )
    return Form(details, placing.objective_at, objective_details)


def _playtest(draft: Draft) -> Options:
    """The first side is the player's, unless a scenario says otherwise."""
    scenario = scenario_of(draft)
    players = [side.player for side in scenario.sides] if scenario else []
    players = players or [""] * len(drafts.board_of(draft).starts)
    return Options(tuple(player or ("normal" if seat else HUMAN) for seat, player in enumerate(players)), debug=True)
