"""Measures a record of a large match: `python -m tests.game.records.measure`. It needs no display on Linux."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from components.match import REFEREE, Options
from components.settings import Settings
from game.app import App
from game.display import open_window
from game.modes import bot_seed, find_mode
from game.records.archive import read_cover, write_record
from game.records.reader import Reader
from game.replay import Replay
from game.session import Session

OPTIONS = Options(("random",) * 4, "30x30", seed=4)  # these fill the field, and last until the round limit
SEEKS = 40


def timed(work: Callable[[], object]) -> float:
    begun = perf_counter()
    work()
    return 1000 * (perf_counter() - begun)


def report(what: str, times: list[float]) -> None:
    print(f"{what:<44}median {median(times):6.1f} ms, worst {max(times):6.1f} ms")


def main(path: Path) -> None:
    session = Session(mode := find_mode("frontline"), OPTIONS)
    match, recorder = session.match, session.recorder
    bots = [mode.seat_bot(level, match.briefing, n, bot_seed(4, n)) for n, level in enumerate(OPTIONS.seats)]
    noting, mechs = [], 0
    while not match.outcome:
        seat = match.to_move[0]
        match.step(seat, command := bots[seat].decide(match.view(seat)))
        noting.append(timed(partial(recorder.note, seat, command)))
        mechs = max(mechs, len(match.view(REFEREE).units))
    write_record(path, record := recorder.record(REFEREE))
    print(f"{match.round} rounds, {mechs} mechs at once, {recorder.commands} commands: {path.stat().st_size:,} bytes")
    report("Recording a command", noting)
    for what, work in (
        ("An autosave's share of a frame", lambda: recorder.record(REFEREE)),
        ("Packing and writing", lambda: write_record(path, record)),
        ("A row of the list", lambda: read_cover(path)),
        ("Loading", lambda: Reader(path).resume().close()),
    ):
        report(what, [timed(work) for _repeat in range(9)])

    window = open_window(app := App(Settings()), (1280, 720), visible=False)
    app.open_match(replay := Replay(Reader(path)))
    replay.playing = False

    def seek(commands: int) -> None:
        replay.jump(REFEREE, commands)
        app.restage()
        window.on_update(1 / 60)
        window.ctx.finish()

    window.on_update(0)
    report("A seek and its frame", [timed(partial(seek, n * 613 % recorder.commands)) for n in range(SEEKS)])
    app.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "large.chx")
