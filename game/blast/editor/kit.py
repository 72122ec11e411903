from components.blast.arena import WALL
from components.editor import TERRAIN, Detail, Draft, Kit, Reach, Tool
from components.language import _
from components.match import SIDE_NAMES, Options
from game.blast.arenas import GENERATED
from game.blast.editor import drafts
from game.blast.editor.checks import check
from game.blast.editor.surface import GROUNDS, SURFACE, letter_at, swatch
from game.editor import icons
from game.editor.tools import terrain_tools
from game.modes import HUMAN
from resources.blast_arenas import LONGEST_NAME
from resources.file_kinds import Kind, kind_of
from resources.settings import home
from resources.themes import theme_names, theme_title


def editor_kit() -> Kit:
    themes = {name: theme_title(name) for name in theme_names()}
    spawns = _("Places a spawn. {key} or the right button removes.")
    return Kit(
        mode="blast",
        title=_("Blast arena"),
        folder=(home() / "arenas").absolute(),
        lattice=drafts.SQUARES,
        surface=SURFACE,
        tools=(*terrain_tools(drafts.paint), Tool(_("Spawns"), spawns, icons.FLAG, Reach.CELL, "", drafts.place_spawn)),
        palettes={TERRAIN: tuple(map(swatch, GROUNDS))},
        first=WALL,
        details=(Detail("name", _("Title"), LONGEST_NAME), Detail("theme", _("Theme"), choices=themes)),
        sizes=tuple((columns, rows) for _title, columns, rows in GENERATED.values()),
        blank=drafts.blank,
        generate=drafts.generated,
        moved=lambda draft, _shift: draft,
        terrain=letter_at,
        opens=lambda path: kind_of(path) is Kind.ARENA,
        read=drafts.read,
        recall=lambda draft: draft,
        write=drafts.write,
        check=check,
        playtest=_playtest,
    )


def _playtest(draft: Draft) -> Options:
    return Options((HUMAN, *["normal"] * (min(max(len(draft.markers), 2), len(SIDE_NAMES)) - 1)), debug=True)
