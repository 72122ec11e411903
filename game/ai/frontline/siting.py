"""Where a structure should go."""

from itertools import islice

from components.frontline.board import Hex
from game.ai.frontline.picture import Picture
from systems.frontline.rules.bases import sites
from systems.frontline.rules.hexes import distance
from systems.frontline.rules.moving import exits
from systems.frontline.rules.sight import in_sight

TRIED = 30  # sites nearest to the fighting
SEEN_FROM = 10  # hexes within which a line of sight exposes a site
ELBOW_ROOM = 4  # hexes from an enemy within which a site is worse
SIEGE = 8.0  # how much the headquarters counts if it is nearly destroyed; a contested relay counts 1
BACKWATER = 0.3  # how much a relay on either side's own ground counts, against one between them


def site_for(picture: Picture, kind: str) -> Hex | None:
    """A turret covers contested relays and a battered base; a pad hides near them; a bay stays at home."""
    blueprint, land, front = picture.tables.structures[kind], picture.land, picture.enemy_start(picture.home)
    posts = {relay.hex: 1.0 if picture.is_contested(relay.hex) else BACKWATER for relay in picture.view.relays}
    raiders = [enemy.hex for enemy in picture.enemies if distance(enemy.hex, picture.home) <= SEEN_FROM - 2]
    posts |= dict.fromkeys(raiders, 0.5) | {picture.home: SIEGE * (1 - picture.health()) + (not posts)}
    guns = picture.appraiser.estimates.emplacement(kind)

    def closeness(site: Hex) -> float:
        if blueprint.builds:
            return -distance(site, picture.home) - 0.8 * distance(site, front)
        return sum(weight * max(0, 10 - distance(site, post)) for post, weight in posts.items())

    def worth(site: Hex) -> float:
        peril = sum(enemy.strength * max(0, ELBOW_ROOM + 1 - distance(site, enemy.hex)) for enemy in picture.enemies)
        if blueprint.weapons:
            seen = [post for post in posts if in_sight(land, site, guns.range, post)]
            fire = sum(posts[post] * guns.damage(max(1, distance(site, post)), 2) for post in seen)
            return fire + 0.2 * closeness(site) - peril
        exposed = sum(in_sight(land, site, SEEN_FROM, enemy.hex) for enemy in picture.enemies)
        return 0.5 * closeness(site) - exposed - peril - 4 * picture.depth(site)

    free = sorted(sites(land, picture.view), key=lambda site: (-closeness(site), distance(site, front)))
    fit = (site for site in free if blueprint.flat or _blocks_nothing(picture, site))
    return max(islice(fit, TRIED), key=worth, default=None)


def _blocks_nothing(picture: Picture, site: Hex) -> bool:
    """There is a way round it, and it walls nothing in."""
    walkable = sum(way is not None for way in exits(picture.land, site))
    return walkable >= 5 and all(distance(site, other.hex) > 1 for other in picture.view.structures)
