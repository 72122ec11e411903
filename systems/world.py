"""Named esper worlds. esper keeps one current world for the whole process, so every owner switches on entry."""

from collections.abc import Iterable
from itertools import count
from time import perf_counter

import esper

_serial = count()


class World:
    """`with world:` makes it the current world, and restores the one before. Never `await` inside."""

    def __init__(self, purpose: str) -> None:
        self.name = f"{purpose} {next(_serial)}"
        self._outer: list[str] = []

    def __enter__(self) -> None:
        self._outer.append(esper.current_world)
        esper.switch_world(self.name)

    def __exit__(self, *_error: object) -> None:
        esper.switch_world(self._outer.pop())

    def close(self) -> None:
        if self.name in esper.list_worlds():
            esper.delete_world(self.name)


def the[T](kind: type[T]) -> T:
    """The only component of its kind in the current world."""
    ((_entity, component),) = esper.get_component(kind)
    return component


def each[T](kind: type[T]) -> list[tuple[int, T]]:
    """Entities with this component, oldest first. esper's own order depends on history."""
    return sorted(esper.get_component(kind), key=lambda pair: pair[0])


def run_schedule(schedule: Iterable[esper.Processor], times: dict[str, float]) -> None:
    """Run each system once, adding its seconds to `times`. esper's own timer counts only whole milliseconds."""
    for system in schedule:
        begun, name = perf_counter(), type(system).__name__
        system.process()
        times[name] = times.get(name, 0.0) + perf_counter() - begun


def put(entity: int, component: object) -> None:
    """Replace a component only if it differs, since every replacement empties esper's query caches."""
    if esper.try_component(entity, type(component)) != component:
        esper.add_component(entity, component)


def swap(component: object) -> None:
    """Replace the only component of its kind."""
    ((entity, _old),) = esper.get_component(type(component))
    put(entity, component)
