"""A kit and its problems hold translated words, so another language needs them afresh."""

import esper

from components.editor import Problems
from components.language import spoken
from game.editor.desk import Desk
from game.editor.kits import kits
from systems.world import swap


class RewordingSystem(esper.Processor):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def process(self) -> None:
        desk = self._desk
        if desk.language != spoken().code:
            desk.language, desk.kit = spoken().code, kits()[desk.kit.mode]
            swap(desk.kit)
            swap(Problems())
