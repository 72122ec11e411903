"""Where a structure should go."""

from components.frontline.board import Hex
from game.ai.frontline.picture import Picture, nearness
from systems.frontline.rules.bases import sites
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.moving import exits
from systems.frontline.rules.sight import in_sight

TRIED = 24  # sites nearest to the place wanted
GUARDS = 7  # hexes within which a turret covers a relay
SEEN_FROM = 10  # hexes within which a line of sight exposes a site


def site_for(picture: Picture, kind: str) -> Hex | None:
    """A turret covers the most relays; a pad lies hidden just behind the front; a bay keeps further back."""
    blueprint, land = picture.tables.structures[kind], picture.land
    posts = [relay.hex for relay in picture.view.relays if relay.seat == picture.view.seat]
    calm = [post for post in posts if picture.threat(post) <= _cover(picture, post) and picture.depth(post) < 0.65]
    front = picture.enemy_start(picture.home)
    anchor = min([picture.home, *(() if blueprint.builds else calm)], key=lambda post: distance(post, front))
    watchers = [enemy.hex for enemy in picture.enemies]
    watchers += (relay.hex for relay in picture.view.relays if not picture.is_ours(relay.seat))

    def worth(site: Hex) -> float:
        exposed = sum(in_sight(land, site, SEEN_FROM, place) for place in watchers)
        crowded = sum(max(0, 5 - distance(site, enemy.hex)) for enemy in picture.enemies)
        if blueprint.weapons:
            covered = sum(in_sight(land, site, GUARDS, relay.hex) for relay in picture.view.relays)
            return covered - crowded - 0.15 * distance(site, front)
        return -0.5 * exposed - crowded - 0.15 * distance(site, front)

    free = [site for site in sites(land, picture.view) if blueprint.flat or _blocks_nothing(picture, site)]
    free.sort(key=lambda site: (distance(site, anchor), distance(site, front)))
    return max(free[:TRIED], key=worth, default=None)


def _cover(picture: Picture, place: Hex) -> float:
    return sum(friend.strength * nearness(friend.hex, place) for friend in (*picture.own.values(), *picture.allies))


def _blocks_nothing(picture: Picture, site: Hex) -> bool:
    """There is a way round it, and it walls nothing in."""
    walkable = sum(way is not None for way in exits(picture.land, site))
    return walkable >= 5 and all(distance(site, other.hex) > 1 for other in picture.view.structures)
