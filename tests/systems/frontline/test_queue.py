import esper
import pytest

from components.errors import Refusal
from components.frontline.base import Base, Job
from components.frontline.battle import Paperwork
from components.frontline.commands import Build, Cancel, Reorder
from systems.frontline.queue import QueueSystem
from systems.world import each
from tests.systems.frontline.kit import battle, plain, start, structure

BASES = structure(0, (0, 0)), structure(0, (0, 1), "bay"), structure(1, (0, 19))


def test_a_job_is_paid_for_and_queued_once():
    battle(plain(1, 20), *BASES)
    esper.add_component(each(Base)[0][0], Paperwork(Build("turret", (0, 2))))
    QueueSystem().process()
    QueueSystem().process()
    assert [base for _entity, base in each(Base)] == [Base(0, 800, (Job("turret", 2, (0, 2)),)), Base(1, 1000)]


def test_a_full_queue_takes_no_more_until_a_job_is_cancelled_and_the_refund_is_whole():
    match = start(plain(1, 20), *BASES)
    before = match.view(0).bases
    for command in (Build("decoy"), Build("turret", (0, 2)), Build("repair_pad", (0, 3)), Reorder(2, 0)):
        match.step(0, command)
    assert [job.kind for job in match.view(0).bases[0].queue] == ["repair_pad", "decoy", "turret"]
    with pytest.raises(Refusal, match="full"):
        match.step(0, Build("decoy"))
    for command in (Cancel(1), Build("decoy"), Cancel(0), Cancel(1), Cancel(0)):
        match.step(0, command)
    assert match.view(0).bases == before


def test_a_queue_is_shown_to_the_team_and_to_nobody_else():
    match = start(plain(1, 20), *BASES, structure(2, (0, 10)), teams=(0, 1, 0))
    enemy = match.view(1)
    updates = match.step(0, Build("decoy"))
    assert (updates[1].events, updates[1].view) == ((), enemy)
    assert [(base.seat, len(base.queue)) for base in updates[2].view.bases] == [(0, 1), (2, 0)]
