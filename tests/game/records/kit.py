"""Matches played for a while, and ways to get at the parts of their records."""

from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.msgpack import encode

from components.match import REFEREE
from game.frontline.mode import FRONTLINE
from game.modes import HUMAN, bot_seed
from game.records.archive import write_record
from game.session import Session
from tests.game.frontline.kit import Player, options

SKIRMISH = {"battle": False, "seats": (HUMAN, "easy")}


def advance(session, commands):
    """Its bots move through the session. A person's seat is played by a bot that remembers nothing."""
    goal, match = session.recorder.commands + commands, session.match
    while session.recorder.commands < goal and not match.outcome:
        seat = match.to_move[0]
        if seat in session.people:
            bot = FRONTLINE.bots["easy"](match.briefing, seat, bot_seed(session.recorder.commands, seat))
            session.step(seat, bot.decide(match.view(seat)))
        else:
            session.run_bots(may_move=True)
    return session


def played(commands, mode=FRONTLINE, **changes):
    return advance(Session(mode, options(**SKIRMISH | changes)), commands)


def save(session, path, name=""):
    write_record(path, session.recorder.record(session.people[0] if session.people else REFEREE, name))
    return path


def parts_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, parts):
    """With true checksums, as only a faulty program or a person with a ZIP tool would."""
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return path


def mutated(value, random):
    """The same data with one value changed, dropped or repeated."""
    if isinstance(value, dict | list) and value:
        value, keys = value.copy(), list(value) if isinstance(value, dict) else range(len(value))
        (key,) = random.choices(keys, [len(encode(value[key])) ** 0.7 for key in keys])
        if random.random() < 0.03:
            del value[key]
        elif isinstance(value, list) and random.random() < 0.03:
            value.append(value[key])
        else:
            value[key] = mutated(value[key], random)
        return value
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return random.choice([value + 1, value - 1, 0, -1, 7, 99, 10**4, 2**62])
    if isinstance(value, bytes) and value:
        at = random.randrange(len(value))
        return value[:at] + random.randbytes(random.choice([0, 1, 1])) + value[at + 1 :]
    return random.choice(["", "scout", "turret", "../icon", "{0}\n", None, 1, [], [1, 1]])


def keeper(size=(1280, 720)):
    """A player whose game saves by itself, as the real one does."""
    player = Player(size)
    player.app.keeps = True
    return player


def watch_through(player):
    """Play the open replay to its end, by the keys."""
    replay = player.app.session
    replay.playing, replay.speed = True, 8.0
    player.until(
        lambda: replay.at_end and replay.links[replay.seat].caught_up and not replay.links[replay.seat].updates
    )
