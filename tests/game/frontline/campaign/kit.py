"""The campaign as a player meets it, with a bot's hands on the player's mechs."""

from functools import cache

from msgspec.structs import replace

from components.frontline.campaign import Win
from components.frontline.commands import Resign
from components.scene import Menu
from game.frontline.campaign.scene import open_campaign
from game.modes import bot_seed
from resources.campaign_files import SHIPPED, read_campaign
from resources.campaign_progress import FRESH, load_progress, save_progress
from systems.world import the
from tests.game.frontline.kit import Player

KEY = "before-the-frost"


@cache
def campaign():
    return read_campaign(SHIPPED / KEY)


def progress():
    loaded, notice = load_progress(KEY)
    assert not notice
    return loaded


def flawless(won, difficulty="easy"):
    """The progress of one who has won so many missions and lost no mech."""
    company, wins = campaign().company, []
    for chapter in campaign().missions[:won]:
        company = (*(replace(mech, victories=mech.victories + 1) for mech in company), *chapter.joins)
        wins.append(Win(chapter.file, difficulty, 9, 1, company))
    return replace(FRESH, difficulty=difficulty, wins=tuple(wins))


def at_campaign(size=(1280, 720), won=0):
    save_progress(KEY, flawless(won))
    player = Player(size)
    open_campaign(player.app)
    player.frames(2)
    return player


def fight(session, commands=10_000):
    """Each command goes through the session, but no frame passes."""
    match, levels = session.match, ("hard", *session.options.seats[1:])
    bots = [
        session.mode.seat_bot(level, match.briefing, n, bot_seed(session.seed, n)) for n, level in enumerate(levels)
    ]
    for _command in range(commands):
        if not match.outcome:
            (seat,) = match.to_move
            session.step(seat, bots[seat].decide(match.view(seat)))


def has_result():
    return "result" in the(Menu).pages


def finish(player, resign=False):
    """From the briefing or a later turn to the result page."""
    if player.the(Menu).pages:
        player.press("ENTER")
    if resign:
        player.app.session.step(0, Resign())
    fight(player.app.session)
    while not player.ask(has_result):
        if player.the(Menu).pages:
            player.press("ENTER")
        player.app.scene.clock.played += 10
        player.frames()
    player.frames()
    return player
