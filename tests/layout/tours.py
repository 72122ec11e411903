"""Every screen of the game. A tour plays its way to each, and there calls `check.look` or `check.read_tips`.

To add a screen, write a function and list it in `TOURS`. One behind an `Action("page", ...)` is found by `pages`.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from components.frontline.commands import EndTurn, Resign
from components.overlays import OVERLAYS
from components.ranks.commands import Deploy, Move
from components.ranks.scene import Beliefs, Draft, Hint
from components.scene import Overlays
from game.editor.kits import kits
from game.frontline.tutorial.lessons import LESSONS
from game.modes import MODES
from game.records import saves
from game.sandbox.chooser import EXAMPLES
from tests.game.blast import couch
from tests.game.editor.kit import editing
from tests.game.frontline.campaign import kit as career
from tests.game.frontline.kit import at_title
from tests.game.frontline.pupil import in_lesson, is_over, is_pointing, obey
from tests.game.ranks.table import begun, sit
from tests.game.records.kit import advance, played, save
from tests.game.screens.test_saves import shelf
from tests.game.test_dropping import drop
from tests.layout import frontline_tours as frontline
from tests.layout import online_tours as online
from tests.layout.inspection import SMALLEST, each_of, leaf_through, pages
from tests.resources.board_kit import board_file
from tests.resources.mod_kit import write_mod
from tests.resources.mtf_kit import written
from tests.systems.blast.kit import bomb, gear


def title(check):
    pages(at_title(SMALLEST), check)


def lobbies(check):
    for mode in MODES:
        player = at_title(SMALLEST)
        player.click("lobby", mode)
        pages(player, check)
        for _arena in range(14 * (mode == "blast")):
            player.click("map +1")
            player.click("theme -1")
            check.look(player)


def own_files(check):
    """The picker, mechs of one's own, and the notes on what was imported."""
    with TemporaryDirectory() as folder:
        check.own += folder, "Kiln Wärden"
        player = drop(at_title(SMALLEST), written(Path(folder)), board_file(Path(folder)))
        check.read_tips(player)
        player.click("pick units")
        check.read_tips(player)
        player.press("ESCAPE")
        player.press("ESCAPE")
        check.read_tips(player)
        player.click("notes")
        check.look(player)


def mods(check):
    for number in range(8):
        write_mod(f"mod {number}", {"terrain.toml": "[rough]\ncots = 2" if number % 2 else "[rough]\ncost = 2"})
    player = at_title(SMALLEST)
    player.click("page", "mods")
    leaf_through(player, check)


def records(check):
    """Saves, and a replay."""
    shelf(9)
    save(advance(played(0, battle=True), 5000), saves.new_path(saves.AUTOSAVE))
    saves.path_for("cut").write_bytes(b"PK")
    player = at_title(SMALLEST)
    check.read_tips(player)
    player.click("page", "load")
    check.read_tips(player)
    player.click("delete?")
    check.look(player)
    player.press("ESCAPE")
    player.click("watch", player.spots("watch")[0].action.value)
    check.read_tips(player)
    player.press("F1")
    check.look(player)


def sandbox(check):
    player = at_title(SMALLEST)
    player.click("sandbox")
    for name in EXAMPLES:
        player.move_to(*(start + 9 for start in player.spots("example", name)[0].rect[:2]))
        check.look(player)
        player.click("example", name)
        check.look(player)
        player.press("ESCAPE")


def editor(check):
    for mode in kits():
        author = editing(mode, window=SMALLEST)
        pages(author, check)
        each_of(author, check, "tool")
        author.press("ESCAPE")
        pages(author, check)
        author.click("save as")
        check.look(author)


def ranks(check):
    pages(sit(SMALLEST, clock="30"), check)
    player = begun(size=SMALLEST, clock="30")
    pages(player, check)
    player.move(34, 44)
    player.order(1, Move(64, 54))
    player.move(44, 54)
    check.look(player)
    player.click_square(65)
    check.read_tips(player)
    player.order(1, Move(60, 50))
    for name in OVERLAYS:
        player.key("overlay", name)
    check.look(player)
    player.move(39, 69)
    check.look(player)


def ranks_advice(check):
    """A hint, and the bot's beliefs about a whole army."""
    player = sit(SMALLEST, debug=True)
    player.click("confirm")
    player.order(1, Deploy(player.the(Draft).ranks))
    player.click("hint")
    player.frames(3)
    check.read_tips(player)
    player.key("overlay", "beliefs")
    player.frames(3)
    check.look(player)
    player.move_to(*player.pixel(14))
    assert player.the(Hint).move and player.the(Beliefs).chances
    check.look(player)


def blast(check):
    """Four in teams, with all there is to carry, through two rounds; and one alone."""
    best = [gear(seat, bombs=8, range=8, speed=25, kick=True, shield=True) for seat in range(4)]
    blasts = (bomb(2, 0, due=due) for due in (150, 250))
    settings = {"seats": ("human",) * 4, "teams": (0, 1, 0, 0), "wins": 5, "interval": 60, "sudden_death": 300}
    gamer = couch.staged("0#1#2#3", *best, *blasts, size=SMALLEST, **settings)
    gamer.the(Overlays).on = frozenset(("panel", "frames"))
    pages(gamer, check)
    gamer.the(Overlays).on = frozenset()
    for _look in range(18):
        gamer.frames(40)
        check.look(gamer)
    gamer = couch.staged("0#1", bomb(0, 0, due=5), size=SMALLEST, seats=("human", "easy"), wins=1)
    for _look in range(8):
        check.look(gamer)
        gamer.frames(40)
    assert gamer.spots("again")


def lessons(check):
    """Each piece of advice, and the end."""
    for lesson in LESSONS:
        pupil = in_lesson(lesson)
        pages(pupil, check)
        for _click in range(150):
            pupil.frames(2)
            pupil.until(is_pointing)
            if pupil.ask(is_over):
                break
            check.look(pupil)
            obey(pupil)
        check.look(pupil)


def campaign(check):
    """Each mission's page, briefing, objectives and debriefing, and the epilogue. The enemy gives up at once."""
    player = career.at_campaign(SMALLEST)
    for _mission in career.campaign().missions:
        pages(player, check)
        player.click("deploy")
        player.frames(3)
        player.press("O")
        pages(player, check)
        player.press("ENTER")
        check.read_tips(player)
        session = player.app.session
        while not session.match.outcome:
            (seat,) = session.match.to_move
            session.step(seat, Resign() if session.briefing.teams[seat] != session.briefing.teams[0] else EndTurn())
        check.read_tips(career.finish(player))
        player.click("next mission")
    pages(player, check)
    player = career.at_campaign(SMALLEST, won=3)
    player.click("deploy")
    check.look(career.finish(player, resign=True))


def rebinding(check):
    player = at_title(SMALLEST)
    player.click("page", "settings")
    player.click("tab", player.spots("tab")[-1].action.value)
    for _scheme in range(9):
        player.click("scheme +1")
        leaf_through(player, check)
    player.click("rebind", player.spots("rebind")[0].action.value)
    check.look(player)
    player.press("NUM_MULTIPLY")
    check.look(player)
    player.click("reset settings")
    check.look(player)


TOURS = [
    *(title, lobbies, own_files, mods, records, sandbox, editor, ranks, ranks_advice, blast),
    *(frontline.menus, frontline.maps, frontline.shots, frontline.cripples, frontline.terrains, frontline.fight),
    *(frontline.skirmish, frontline.watching, frontline.scenarios),
    *(lessons, campaign, rebinding),
    *(online.ways_online, online.crowded_rooms, online.calls),
]
