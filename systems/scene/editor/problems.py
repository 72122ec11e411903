"""Keeps the list of problems up to date, a slice a frame, and goes to the one that is asked for."""

import esper

from components.editor import Check, Draft, Hand, Kit, Problems, Work
from components.input import Input
from systems.world import the


class CheckSystem(esper.Processor):
    def __init__(self) -> None:
        self._running: tuple[Draft, Check] | None = None

    def process(self) -> None:
        draft, problems = the(Work).draft, the(Problems)
        if problems.of is draft or the(Hand).stroke:
            return
        if not self._running or self._running[0] is not draft:
            self._running = draft, the(Kit).check(draft)
        try:
            next(self._running[1])
        except StopIteration as end:
            found = sorted(end.value, key=lambda problem: not problem.blocks)
            problems.visited = problems.visited if found == problems.found else -1
            problems.found, problems.of, self._running = found, draft, None


class ProblemTourSystem(esper.Processor):
    def process(self) -> None:
        problems = the(Problems)
        for action in the(Input).actions:
            if action.name in ("problem", "next problem") and problems.found:
                number = action.value if action.name == "problem" else problems.visited + 1
                problems.visited = number % len(problems.found)
                the(Hand).bound_for = problems.found[problems.visited].cell
