"""What a server does between messages. One loop serves every match, so no chore may hold it for long."""

import asyncio
import gc
from time import monotonic, process_time

from game.net.house import House
from game.net.kit import online_kit, online_modes
from game.net.store import Store
from game.records.kit import kit_of

SWEEP = 0.1  # seconds between collections of young objects
DEEP_SHARE = 0.001  # of the time, for collecting them all


async def do_chores(house: House, store: Store) -> None:
    """Until it is cancelled. It begins once the invitation is out, and before any match could wait on an import."""
    for mode in online_modes():
        online_kit(mode), kit_of(mode)
    await asyncio.gather(_tend(house), _flush(store), _collect())


async def _tend(house: House) -> None:
    while True:
        await asyncio.sleep(1)
        for code in list(house.rooms):
            house.tend(code)
            await asyncio.sleep(0)


async def _flush(store: Store) -> None:
    while True:
        await asyncio.sleep(1)
        await asyncio.to_thread(store.flush)


async def _collect() -> None:
    """Python counts new objects less freed ones, so in steady play it collects seldom, and then for 50 ms or more."""
    gc.freeze()
    gc.disable()
    try:
        while True:
            begun = process_time()
            gc.collect()
            deep = monotonic() + max(10, (process_time() - begun) / DEEP_SHARE)
            while monotonic() < deep:
                await asyncio.sleep(SWEEP)
                gc.collect(1)
    finally:
        gc.unfreeze()
        gc.enable()
