"""What to build next. It is asked once the mechs have moved, until it has no more to say."""

from collections import Counter
from random import Random

from components.frontline.base import Base
from components.frontline.commands import Build, Cancel, Requisition
from game.ai.frontline.levels import Spending
from game.ai.frontline.matchups import Matchups
from game.ai.frontline.picture import Picture
from game.ai.frontline.siting import site_for
from systems.frontline.rules.bases import base_of, income, why_not_build
from systems.frontline.rules.hexes import distance

LINE_FIRST = 4  # mechs that it wants before a sapper
OUTRANGING = 0.03  # added to a design's rating for each turret that it can shell from out of reach
RUNNER = 0.4  # added to a fast design's rating while the side is short of runners
SHELLED = 0.8  # share of its headquarters' points below which it wants firepower more than speed
SHORT_HANDED = 3  # with fewer mechs than this, it takes what it can afford rather than save up


def requisition(picture: Picture, spending: Spending, matchups: Matchups, seed: int) -> Requisition | None:
    base = base_of(picture.view)
    if base is None:
        return None
    for index, job in enumerate(base.queue):
        if job.site and not job.rounds:  # something stands on the site, and the refund is whole
            return Cancel(index)
    buyer = Buyer(picture, base, spending)
    return buyer.structure(urgent=True) or buyer.mech(matchups, seed) or buyer.structure(urgent=False)


def has_idle_bay(picture: Picture) -> bool:
    base, blueprints = base_of(picture.view), picture.tables.structures
    bays = sum(blueprints[structure.kind].builds == "mechs" for structure in picture.structures)
    return base is not None and bays > sum(job.site is None for job in base.queue)


class Buyer:
    def __init__(self, picture: Picture, base: Base, spending: Spending) -> None:
        self._picture, self._base, self._spending = picture, base, spending
        self._prices, self._designs = picture.appraiser.prices, picture.tables.mechs
        self._have = Counter(me.card.design for me in picture.own.values() if me.card)
        self._have.update([each.kind for each in picture.structures] + [job.kind for job in base.queue])
        self._mechs = sum(self._have[key] for key, design in self._designs.items() if not design.decoy)
        self._income = income(picture.tables, base.seat, picture.structures, picture.view.relays)

    def structure(self, urgent: bool) -> Build | None:
        picture = self._picture
        if any(job.site for job in self._base.queue):
            return None
        for kind in picture.tables.structures:
            wanted = kind in self._prices and (self._needs(kind) if urgent else self._can_spare(kind))
            if wanted and not why_not_build(picture.tables, picture.view, kind) and (site := site_for(picture, kind)):
                return Build(kind, site)
        return None

    def _needs(self, kind: str) -> bool:
        """Even before the next mech."""
        picture, spending, have = self._picture, self._spending, self._have[kind]
        blueprint = picture.tables.structures[kind]
        if blueprint.builds:
            return not have
        if picture.view.round < spending.first_works:
            return False
        if blueprint.repairs:
            return have < spending.pads and self._mechs >= SHORT_HANDED * (have + 1)
        return have < spending.turrets and self._mechs >= spending.guard * (have + 1) + 1

    def _can_spare(self, kind: str) -> bool:
        """With credits that the bays cannot use."""
        spending, have, blueprint = self._spending, self._have[kind], self._picture.tables.structures[kind]
        spare = self._base.credits - self._prices[kind]
        if blueprint.builds:
            busy = not has_idle_bay(self._picture)
            return have < spending.bays and busy and spare + self._income >= self._picture.appraiser.line_price
        most = spending.pads if blueprint.repairs else spending.turrets
        return have < most and spare >= self._picture.appraiser.line_price

    def mech(self, matchups: Matchups, seed: int) -> Build | None:
        picture, spending = self._picture, self._spending
        if not has_idle_bay(picture) or self._mechs >= spending.mechs or picture.memory.idle <= spending.pause:
            return None
        ranked = [spending.only] if spending.only else self._ranked(matchups, seed)
        if not ranked:
            return None
        credits, wanted = self._base.credits, self._prices[ranked[0]]
        raided = any(enemy.real and distance(enemy.hex, picture.home) <= 6 for enemy in picture.enemies)
        if credits < wanted and (raided or self._mechs < SHORT_HANDED or credits + self._income < wanted):
            ranked = [key for key in ranked[:4] if self._prices[key] <= credits][:1] or ranked
        for key in (ranked[0], *self._decoys(credits + self._income - wanted)):
            if not why_not_build(picture.tables, picture.view, key):
                return Build(key)
        return None

    def _wants_runners(self) -> bool:
        """One that has lost a leg no longer counts."""
        picture, appraiser = self._picture, self._picture.appraiser
        cards = [me.card for me in picture.own.values() if me.card]
        cards += [appraiser.fresh[job.kind] for job in self._base.queue if not job.site]
        short = sum(map(appraiser.is_runner, cards)) < self._spending.runners
        return short and bool(picture.view.relays) and picture.health() >= SHELLED

    def _outranged(self, key: str) -> int:
        appraiser = self._picture.appraiser
        reach = appraiser.estimates.battery(appraiser.fresh[key]).range
        return sum(1 < target.battery.range < reach - 1 for target in self._picture.targets)

    def _decoys(self, spare: int) -> list[str]:
        """One fills a bay that is waiting for credits, if that does not put off the mech."""
        decoys = [key for key, design in self._designs.items() if design.decoy and self._picture.view.relays]
        short = sum(self._have[key] for key in decoys) < self._spending.decoys
        return [key for key in decoys if short and not 0 <= spare < self._prices[key]]

    def _ranked(self, matchups: Matchups, seed: int) -> list[str]:
        """The designs, best first. Chance is drawn afresh only when the army changes, so that it can save up."""
        picture, spending = self._picture, self._spending
        fielded = max(picture.own, default=0) + len(self._base.queue)
        random, ratings = Random(f"{seed} {fielded}"), {}
        appraiser, racing = picture.appraiser, self._wants_runners()
        for key, design in self._designs.items():
            rating = matchups.rating(key, picture.memory.seen, spending.answers) + spending.whim * random.random()
            if racing:
                rating += RUNNER * appraiser.is_runner(appraiser.fresh[key])
            else:
                rating += spending.answers * OUTRANGING * self._outranged(key)
            if design.finds:
                mined = any(not picture.is_ours(mine.seat) for mine in picture.view.mines)
                if self._have[key] >= spending.sappers or self._mechs < LINE_FIRST:
                    continue
                rating += 0.2 * mined + 0.1 * (picture.lead() > 0)
            if not design.decoy:
                ratings[key] = rating - spending.variety * self._have[key]
        return sorted(ratings, key=lambda key: -ratings[key])
