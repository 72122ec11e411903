"""Matches of Blast played for a while, with no screen."""

from contextlib import closing
from dataclasses import replace
from random import Random

import esper

from components.blast.commands import Controls
from components.blast.tables import TICK_RATE
from components.blast.things import HEADINGS
from components.link import Link
from components.match import Options
from components.scene import Clock, Overlays
from game.blast.mode import BLAST
from game.session import Session
from game.ticking import TickSystem
from systems.world import World
from tests.conformance.adapters.blast import ADAPTER, ARENA, BRIEF
from tests.conformance.play import random_step
from tests.systems.blast.kit import briefing_of


def ticked(session, ticks):
    """Through the real host. What the people press depends only on the tick."""
    host, link = TickSystem(session), Link()
    with closing(world := World("host")), world:
        esper.create_entity(link, Clock(step=0.5 / TICK_RATE), Overlays())
        for _tick in range(ticks):
            random, link.lead = Random(session.match.view(0).tick), 0
            for seat in session.people if random.random() < 0.1 else ():
                link.commands.append((seat, Controls(*random.choices(HEADINGS, k=2), random.random() < 0.1)))
            host.process()
    return session


def brawl(commands=0, seats=("human", "random", "easy", "hard"), seed=0):
    """Short rounds on a crowded arena. These first commands are random, whoever has the seat."""
    briefing = briefing_of(ARENA, tuple(range(len(seats))), wins=3, **BRIEF)
    session, random = (
        Session(replace(BLAST, prepare=lambda _options: briefing), Options(seats, seed=seed)),
        Random(seed),
    )
    while session.recorder.commands < commands and not session.match.outcome:
        session.step(*random_step(ADAPTER, session.match, random))
    return session
