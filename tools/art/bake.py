"""Bake sprites: `python -m tools.art.bake [PREFIX...]`, in a Python 3.13 environment with bpy and pillow."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from tools.art import finish
from tools.art.catalogue import catalogue
from tools.art.recipe import Painting, Recipe
from tools.art.store import ART, Store
from tools.art.studio import Studio


def layers(studio: Studio, recipe: Recipe | Painting) -> Iterator[tuple[str, Image.Image]]:
    """Each layer of a sprite, with the suffix of its id."""
    if isinstance(recipe, Painting):
        yield "", finish.stepped(recipe.paint())
        return
    model, look = recipe.build(), recipe.look
    if look.shade_only:
        yield "", finish.shadow_layer(studio.shadow(model, one_hex=True))
        return
    if look.shadow:
        yield ".shadow", finish.shadow_layer(studio.shadow(recipe.caster() if recipe.caster else model))
    if not look.body:
        return
    body = studio.colour(model)
    if not look.raw:
        body = finish.cleaned(body)
    if look.team:
        yield ".team", finish.stepped(finish.team_layer(body, studio.team_mask(model)))
    for touch in look.touches:
        body = touch(body)
    yield "", body if look.raw else finish.stepped(body)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.bake", description="Bake models to sprites.")
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="start of the ids to bake (default: all)")
    parser.add_argument("--folder", type=Path, default=ART, help="where to write (default: resources/art)")
    arguments = parser.parse_args()
    recipes = catalogue()
    for prefix in arguments.prefixes:
        if not any(sprite_id.startswith(prefix) for sprite_id in recipes):
            parser.error(f"no sprite id starts with {prefix!r}")
    store = Store(arguments.folder)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(Path(scratch))
        for sprite_id, recipe in recipes.items():
            if sprite_id.startswith(tuple(arguments.prefixes) or ""):
                start = time.perf_counter()
                for suffix, image in layers(studio, recipe):
                    store.save(sprite_id + suffix, image, recipe.look.square, recipe.look.anchor)
                print(f"{sprite_id} {time.perf_counter() - start:.1f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
