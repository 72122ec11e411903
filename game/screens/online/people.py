"""Who is who: the seats, whoever is knocking, and the spectators."""

from collections.abc import Iterator
from typing import NamedTuple

from components.input import Action, Rect
from components.language import _, pgettext
from components.match import SIDE_NAMES
from components.palette import BLUE, DANGER, DIM, GOLD, GOOD, LINE, MUTED, SEATS, TEXT, WELL
from game.modes import HUMAN
from game.net.guest import Guest
from game.net.protocol import STAND_IN, Admit, Person, Reveal, Roster, Sit, Stage, StandIn
from game.screens.lobby import PLAYERS
from game.screens.online.paging import Pager
from game.ui import icons
from game.ui.sheet import RIGHT, Sheet, measure
from game.ui.widgets import button, tick


class Deed(NamedTuple):
    words: str  # none for a cross
    action: Action
    accent: str = ""
    tip: str = ""


class Row(NamedTuple):
    name: str
    about: tuple[str, ...]
    colour: str
    state: tuple[str, str] = "", ""  # words and their colour
    deeds: tuple[Deed, ...] = ()
    faint: bool = False


def door_deeds(person: Person) -> tuple[Deed, ...]:
    return (
        Deed(_("Admit"), Action("admit", Admit(person.number, True)), GOOD),
        Deed(_("Refuse"), Action("refuse", Admit(person.number, False))),
    )


def stand_in_deeds(guest: Guest, person: Person) -> tuple[Deed, ...]:
    playing = guest.roster and guest.roster.stage is Stage.PLAYING
    if not (guest.is_host and playing and person.abandoned and not person.stand_in and person.seat is not None):
        return ()
    tip = "" if person.left else _("A bot plays this seat until its player is back.")
    return (Deed(_("Hand to a bot"), Action("stand in", StandIn(person.seat, STAND_IN)), GOLD, tip),)


def _bot(level: str) -> str:
    return _("{level} bot").format(level=_(PLAYERS.get(level, level)))


def _state(roster: Roster, person: Person) -> tuple[str, str]:
    if person.stand_in:
        return _("A bot plays"), GOLD
    if not person.present:
        return _("Has left") if person.left else _("Away"), DANGER
    if person.seat is None or roster.stage is not Stage.LOBBY or person.number == roster.host or roster.fixed:
        return "", ""
    return (_("Ready"), GOOD) if person.ready else (_("Not ready"), DIM)


def _person_row(guest: Guest, roster: Roster, person: Person, about: tuple[str, ...], colour: str) -> Row:
    own, seated, deeds = person.number == guest.welcome.you, person.seat is not None, stand_in_deeds(guest, person)
    hosts = person.number == roster.host and not roster.fixed
    about += (pgettext("the person who hosts", "Host"),) * hosts + (_("You"),) * own
    if own and seated and roster.stage is Stage.LOBBY:
        deeds += (Deed(_("Watch"), Action("watch", Sit(None)), tip=_("Give up the seat, and only watch.")),)
    if guest.is_host and not own and not (seated and roster.stage is Stage.PLAYING):
        deeds += (Deed("", Action("send away?", person), tip=_("Send away")),)
    return Row(person.name, about, colour, _state(roster, person), deeds)


def rows_of(guest: Guest, roster: Roster) -> Iterator[Row]:
    """A knock comes below the seats, so that it moves no seat's button from under the pointer."""
    seats, teams = (guest.fixture.options.seats, guest.fixture.options.teams) if guest.fixture else ((), ())
    for seat, player in enumerate(seats):
        team = [_("Team {letter}").format(letter="ABCD"[teams[seat]])] if len({*teams}) < len(teams) else []
        about = _(SIDE_NAMES[seat]), *team
        if player != HUMAN:
            yield Row(_bot(player), about, SEATS[seat])
        elif person := next((person for person in roster.people if person.seat == seat), None):
            yield _person_row(guest, roster, person, about, SEATS[seat])
        else:
            deeds: tuple[Deed, ...] = (Deed(_("Sit here"), Action("sit", Sit(seat)), BLUE),)
            if guest.is_host and not roster.fixed and seats.count(HUMAN) > 1:
                deeds = Deed(_("Add a bot"), Action("add bot", seat)), *deeds
            yield Row(_("Free seat"), about, SEATS[seat], deeds=deeds * (roster.stage is Stage.LOBBY), faint=True)
    for person in roster.knocking:
        yield Row(person.name, (_("Is knocking"),), GOLD, deeds=door_deeds(person))
    for person in roster.people:
        if person.seat is None:
            yield _person_row(guest, roster, person, (_("Watching"),), DIM)


def paint_people(sheet: Sheet, rect: Rect, guest: Guest, pager: Pager) -> None:
    rows = list(rows_of(guest, guest.roster)) if guest.roster else []
    for place, row in pager.place(sheet, rect, _("People"), rows, 50 if rect.height > 340 else 42):
        y = place.y + place.height / 2
        sheet.box(place, "" if row.faint else WELL, GOLD if row.colour == GOLD else LINE if row.faint else "", 5)
        if row.colour in SEATS:
            sheet.side(SEATS.index(row.colour), place.x + 14, y, 0.9)
        else:
            sheet.box(Rect(place.x + 12, place.y + 7, 4, place.height - 14), row.colour, radius=2)
        right = paint_deeds(sheet, place, row.deeds) - 4
        words, colour = row.state
        right -= sheet.text(right, y, words, 14, colour, "SemiBold", RIGHT) + 8
        if colour == GOOD:
            sheet.image(icons.TICK, right - 2, y, GOOD, 1.3)
            right -= 14
        room = right - place.x - 27
        sheet.text(place.x + 27, y - 7, row.name, 16, MUTED if row.faint else TEXT, "SemiBold", room=room)
        sheet.text(place.x + 27, y + 10, " · ".join(row.about), 12, MUTED, room=room)


def deeds_width(deeds: tuple[Deed, ...]) -> int:
    return sum(round(measure(deed.words)) + 24 if deed.words else 32 for deed in deeds)


def paint_deeds(sheet: Sheet, row: Rect, deeds: tuple[Deed, ...]) -> float:
    """At the right end of a row. Returns where they begin."""
    x = first = row.x + row.width - 2 - deeds_width(deeds)
    for deed in deeds:
        rect = Rect(x, row.y + (row.height - 28) // 2, deeds_width((deed,)) - 4, 28)
        button(sheet, rect, deed.words, deed.action, deed.tip, None if deed.words else icons.CROSS, deed.accent)
        x += rect.width + 4
    return first - 2


def paint_reveal(sheet: Sheet, rect: Rect, guest: Guest) -> None:
    """For a player, the tick; for a spectator, what comes of the players' ticks."""
    me, roster = guest.me, guest.roster
    if not (me and roster and guest.fixture and guest.fixture.mode.secrets) or roster.stage is Stage.OVER:
        return
    agreed = [person.reveals for person in roster.people if person.seat is not None]
    count = _("({agreed} of {players} agree)").format(agreed=sum(agreed), players=len(agreed))
    if me.seat is None:
        words = _("Spectators see everything.") if all(agreed) else _("Spectators see only what is public.")
        sheet.image(icons.EYE, rect.x + 12, rect.y + rect.height / 2, MUTED)
        sheet.text(rect.x + 28, rect.y + rect.height / 2, words, 14, MUTED, room=rect.width - 28)
    else:
        words, tip = _("Spectators may see everything"), _("They do only while every player agrees.")
        tick(sheet, rect, f"{words} {count}", me.reveals, Action("reveal", Reveal(not me.reveals)), tip)
