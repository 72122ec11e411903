"""What a contact may be, from how far it has moved and whether it has held its fire."""

from msgspec.structs import replace

from components.frontline.board import Land
from components.frontline.tables import Design, Tables
from components.frontline.view import Unit
from game.ai.frontline.memory import Clues, Memory
from systems.frontline.rules.body import new_card
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.moving import pace_of
from systems.frontline.rules.sight import in_sight

FAIR_SHOT = 7  # hexes within which a real mech with a line of sight would usually fire
HOLDS_FIRE = 0.3  # the chance that it does not
FADING = 0.9  # share of an old sighting that is kept each round
UNSEEN = 0.3  # a design that has never been seen counts as this many sightings


def note_turn(memory: Memory, land: Land, own: list[Unit], enemies: list[Unit]) -> None:
    """As the bot's turn begins: what has each enemy done since the last one? One that fired would be identified."""
    memory.seen = {design: count * FADING for design, count in memory.seen.items()}
    before, memory.clues = memory.clues, {}
    for enemy in enemies:
        clues = before.get(enemy.handle, Clues(enemy.hex))
        held = not enemy.card and any(in_sight(land, enemy.hex, FAIR_SHOT, unit.hex) for unit in own)
        moved = max(clues.longest_move, distance(clues.hex, enemy.hex))
        memory.clues[enemy.handle] = Clues(enemy.hex, moved, clues.held_fire + held, clues.counted)


def note_sightings(memory: Memory, enemies: list[Unit]) -> None:
    for enemy in enemies:
        clues = memory.clues.setdefault(enemy.handle, Clues(enemy.hex))
        if enemy.card and not clues.counted:
            memory.seen[enemy.card.design] = memory.seen.get(enemy.card.design, 0.0) + 1
            memory.clues[enemy.handle] = replace(clues, counted=True)


def longest_moves(tables: Tables) -> dict[str, int]:
    paces = {key: pace_of(tables, new_card(tables, key)) for key in tables.mechs}
    return {key: max(pace.run, pace.jump) for key, pace in paces.items()}


def guess(designs: dict[str, Design], moves: dict[str, int], seen: dict[str, float], clues: Clues) -> tuple[str, float]:
    """The likeliest armed design, and the chance that the contact is no decoy."""
    able = [key for key in designs if moves[key] >= clues.longest_move]
    armed = {key: seen.get(key, 0) + UNSEEN for key in able if not designs[key].decoy}
    if not armed:
        return max(moves, key=moves.__getitem__), 1.0
    real = sum(armed.values()) * HOLDS_FIRE**clues.held_fire
    false = sum(seen.get(key, 0) + UNSEEN for key in able if designs[key].decoy)
    return max(armed, key=armed.__getitem__), real / (real + false) if false else 1.0
