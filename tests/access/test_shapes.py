"""Sides can be told apart with no colour."""

from collections import Counter
from itertools import combinations

import esper
import numpy as np

from components.palette import SEATS
from components.scene import Anchor, Level, Sprite
from game.frontline.hud.minimap import MinimapMarks
from resources.pictures import picture
from systems.scene.insignia import shape_of
from tests.game.blast import couch
from tests.game.frontline.kit import in_battle, staged
from tests.game.ranks.table import begun
from tests.systems.frontline.kit import mech, plain


def sides(wanted=lambda _entity, level: level.anchor is Anchor.WORLD):
    """How many of each side's shapes there are."""
    shapes = {shape_of(seat, hollow): seat for seat in range(len(SEATS)) for hollow in (False, True)}
    rows = esper.get_components(Sprite, Level)
    images = (layer.image for entity, (sprite, level) in rows if wanted(entity, level) for layer in sprite.layers)
    return Counter(shapes[image] for image in images if image in shapes)


def silhouette(seat):
    image, canvas = picture(shape_of(seat), 4), np.zeros((128, 128), bool)
    (width, height), (x, y) = image.size, map(round, image.origin)
    lit = np.frombuffer(image.pixels, np.uint8).reshape(height, width, 4)[..., 0] > 128
    canvas[64 - y : 64 - y + height, 64 - x : 64 - x + width] = lit
    return canvas


def test_no_two_sides_have_nearly_the_same_shape():
    for one, other in combinations(map(silhouette, range(len(SEATS))), 2):
        assert (one ^ other).sum() > 0.12 * (one | other).sum()


def test_each_mech_and_structure_bears_its_sides_shape_on_the_map_and_the_minimap():
    player = in_battle(seats=("human",) * 4, map="large", battle=False, fog=False)
    owners = Counter(thing.seat for thing in (*player.view.units, *player.view.structures))
    marks = next(panel.entity for panel in player.app.scene.schedule if isinstance(panel, MinimapMarks))
    assert len(owners) == 4 and player.ask(sides) == owners == player.ask(sides, lambda it, _level: it == marks)


def test_so_does_a_contact():
    player = staged(plain(9, 14), mech(0, (4, 12)), mech(1, (4, 5)))
    assert [unit.seat for unit in player.view.units if not unit.card] == [1] and player.ask(sides) == {0: 1, 1: 1}


def test_so_does_each_piece_of_ranks():
    assert begun().ask(sides) == {0: 8, 1: 8}


def test_so_does_each_mech_of_blast_and_its_card():
    gamer, once = couch.staged("0#1#2#3", seats=("human",) * 4), dict.fromkeys(range(4), 1)
    assert gamer.ask(sides) == once == gamer.ask(sides, lambda _entity, level: level.anchor is Anchor.SCREEN)
