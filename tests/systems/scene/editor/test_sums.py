from itertools import pairwise, product

import esper
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from components.editor import Draft, Hand, Work
from components.input import Action, Input
from game.frontline.editor.words import HEXES
from systems.frontline.rules.hexes import distance, within
from systems.scene.editor.drafts import holds, index, painted
from systems.scene.editor.hand import SYMMETRIES
from systems.scene.editor.history import HistorySystem, change
from systems.scene.editor.lattice import disc, finish, flood, image, line, mirrors

sides = st.integers(3, 9)
cells = st.tuples(st.integers(0, 40), st.integers(0, 40))


@st.composite
def drafts(draw):
    columns, rows = draw(sides), draw(sides)
    return Draft(columns, rows, {"terrain": draw(st.binary(min_size=columns * rows, max_size=columns * rows))})


@given(cells, cells, st.integers(0, 4))
def test_lines_and_discs_agree_with_the_rules_hexes(start, end, radius):
    path = [start, *line(HEXES, start, end)]
    assert path[-1] == end and [distance(*pair) for pair in pairwise(path)] == [1] * distance(start, end)
    assert sorted(disc(HEXES, start, radius)) == sorted(within(start, radius))


@given(drafts(), st.sampled_from(list(SYMMETRIES)), cells, cells)
def test_a_mirror_keeps_distances_and_undoes_itself(draft, symmetry, one, other):
    for mirror in mirrors(HEXES, draft, symmetry):
        assert distance(image(HEXES, mirror, one), image(HEXES, mirror, other)) == distance(one, other)
        assert image(HEXES, mirror, image(HEXES, mirror, one)) == one


@given(drafts())
def test_a_flood_finds_what_a_plain_search_does(draft):
    free, found = np.frombuffer(draft.layers["terrain"], np.uint8) < 150, [(1, 1)]
    for cell in found:
        found += [it for it in within(cell, 1) if holds(draft, it) and free[index(draft, it)] and it not in found]
    assert np.flatnonzero(finish(flood(HEXES, draft, (1, 1), free))).tolist() == sorted(
        index(draft, it) for it in found
    )


@given(st.lists(drafts(), min_size=2, max_size=6, unique_by=lambda draft: draft.layers["terrain"]))
def test_undo_and_redo_pass_through_every_draft_whatever_its_size(steps):
    esper.clear_database()
    work, state = Work(steps[0], None), Input()
    esper.create_entity(work, state, Hand({}))
    for draft in steps[1:]:
        change(work, draft)
    for name, expected in (*product(["undo"], [*steps[-2::-1], steps[0]]), *product(["redo"], steps[1:])):
        state.actions = [Action(name)]
        HistorySystem().process()
        assert work.draft == expected


def test_a_step_keeps_only_what_changed():
    noise = np.random.default_rng(1).bytes(512 * 512)
    work = Work(Draft(512, 512, {"terrain": noise, "roads": noise}), None)
    change(work, painted(work.draft, "terrain", [70_000, 70_512], 7))
    (edit,) = work.done
    assert not edit.before.layers and sum(len(packed) for _first, packed in edit.patches.values()) < 100
