"""Use the editor with no window, through the signals that one would send."""

from components.editor import TERRAIN, Hand, Kit, Problems, Work
from components.input import DROP, Signal
from components.scene import Camera, Menu, Viewport
from game.editor.kits import kits, read
from game.editor.opening import open_file, open_new
from systems.scene.camera import to_window
from systems.scene.editor.drafts import index
from systems.world import the
from tests.game.frontline.kit import Player

TOOLS = "paint", "fill", "pick", "height", "water", "road", "starts", "units", "objectives"


class Author(Player):
    @property
    def draft(self):
        return self.app.desk.work.draft

    @property
    def pages(self):
        return self.the(Menu).pages

    def terrain(self, cell):
        return self.app.desk.kit.terrain(self.draft, cell)

    def byte(self, name, cell):
        return self.draft.layers[name][index(self.draft, cell)]

    def count(self, swatch):
        kind = self.draft.legend.index(swatch) if self.draft.legend else ord(swatch)
        return self.draft.layers[TERRAIN].count(kind)

    def take(self, tool, swatch=None):
        self.click("tool", TOOLS.index(tool) if tool in TOOLS else tool)
        if swatch is not None:
            self.click("swatch", swatch)

    def drag(self, *cells, button="mouse_left"):
        def point(cell):
            return self.ask(lambda: to_window(the(Camera), the(Viewport), *the(Kit).surface.centre(cell)))

        self.send(Signal("press", button, *point(cells[0])))
        assert self.the(Hand).cell == cells[0] or self.pages
        for cell in cells[1:]:
            self.move_to(*point(cell))
        self.send(Signal("release", button, self.app.input.x, self.app.input.y))

    def chord(self, *keys):
        self.send(*(Signal("press", key) for key in keys), *(Signal("release", key) for key in keys))
        self.frames(2)

    def type(self, words, then="ENTER"):
        self.send(Signal("text", words))
        self.chord(then)

    def save_as(self, name):
        self.chord("LCTRL", "LSHIFT", "S")
        self.type(name)

    def drop(self, path):
        self.send(Signal("files", DROP, paths=(path,)))

    def problems(self):
        self.until(lambda: the(Problems).of is the(Work).draft)
        self.frames()
        return [(problem.words, problem.cell) for problem in self.the(Problems).found]


def editing(mode="frontline", size=None, window=(1280, 720)):
    author, kit = Author(window), kits()[mode]
    open_new(author.app, kit, kit.blank(*size or kit.sizes[0]))
    author.frames(2)
    return author


def opened(path):
    author = Author()
    open_file(author.app, path, *read(path))
    author.frames(2)
    author.pages.clear()
    author.frames(2)
    return author
