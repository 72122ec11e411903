"""The keys that the player has chosen, and how a hint names them."""

from collections.abc import Iterable, Iterator

from components.input import Action, Bindings, Input
from components.keys import NUMBER_LOCK, PAD, PADS, Control, Scheme, as_bound, key_name, names_together
from components.language import _
from components.settings import Settings
from systems.world import the


def keys_of(scheme: Scheme, control: str) -> tuple[str, ...]:
    return the(Settings).keys.get(scheme.name, {}).get(control, scheme.controls[control].keys)


def working_keys(scheme: Scheme, control: str) -> list[str]:
    """Where two of a scheme's controls want one key, the player's own choice has it, and otherwise the later."""
    rebound = the(Settings).keys.get(scheme.name, {})
    holders = {key: name for name, it in scheme.controls.items() if name not in rebound for key in it.keys}
    holders |= {key: name for name in scheme.controls for key in rebound.get(name, ())}
    return [key for key in keys_of(scheme, control) if holders[key] == control]


def title_of(control: Control) -> str:
    return _(control.title).format(number=control.number)


def rivals_for(scheme: Scheme, control: str, key: str, schemes: Iterable[Scheme]) -> Iterator[tuple[Scheme, str]]:
    """The other controls that have this key at the same time. Players, who list each other, have a pad each."""
    for other in schemes:
        listed = (other.name in scheme.rivals) + (scheme.name in other.rivals)
        together = other is scheme or listed == 1 or (listed and not key.startswith(PAD))
        for name, rival in other.controls.items():
            at_once = together or _works_under(rival, scheme) or _works_under(scheme.controls[control], other)
            if at_once and key in keys_of(other, name) and (other.name, name) != (scheme.name, control):
                yield other, name


def _works_under(control: Control, scheme: Scheme) -> bool:
    return control.action is not None and control.action.name in scheme.beneath


def signals_of(keys: Iterable[str], pads: Iterable[int] = PADS) -> list[str]:
    """The names under which these keys arrive from the window."""
    found = []
    for key in keys:
        if key.startswith(PAD):
            found += [f"PAD{pad}_{key.removeprefix(PAD)}" for pad in pads]
        else:
            found += filter(None, (key, NUMBER_LOCK.get(key)))
    return found


def bind(*schemes: Scheme) -> None:
    """Add to the scene's keys. Where two want one key, the later scheme has it."""
    bindings, chosen = the(Bindings), the(Settings).keys
    fixed = {key: action for key, action in bindings.keys.items() if bindings.given.get(key) != action}
    bindings.schemes, bindings.chosen, bindings.given = (*bindings.schemes, *schemes), chosen, {}
    for scheme in bindings.schemes:
        for name, control in scheme.controls.items():
            if control.action:
                bindings.given |= dict.fromkeys(signals_of(working_keys(scheme, name)), control.action)
    bindings.keys = bindings.given | fixed


def follow_settings() -> None:
    if the(Bindings).schemes and the(Bindings).chosen != the(Settings).keys:
        bind()


def by_mouse() -> bool:
    """Whether a hint may say "Click"."""
    return the(Input).inside and not the(Input).on_pad


def legend() -> object:
    """Changes whenever the names below may."""
    return the(Input).on_pad, the(Settings).keys


def _best(keys: Iterable[str]) -> str:
    """The first key, or the first button while a pad is in use."""
    usable = (key for key in keys if the(Input).on_pad or not key.startswith(PAD))
    return min(usable, key=lambda key: not key.startswith(PAD), default="")


def _name_for(action: Action) -> str:
    return key_name(_best(as_bound(key) for key, given in the(Bindings).keys.items() if given == action))


def key_for(action: Action) -> str:
    """For a sentence such as "Press {key} to fire", in a scene that has the action."""
    return _name_for(action) or _("(no key)")


def key_badge(action: Action) -> str:
    """For a place with room for a letter or two. A longer name is left to the tooltip."""
    return name if len(name := _name_for(action)) in (1, 2) else "·"


def with_key(words: str, action: Action | None) -> str:
    """As in "Fire (F)", or only the words if no key gives the action."""
    key = action and _name_for(action)
    return _("{words} ({key})").format(words=words, key=key) if key else words


def keys_named(scheme: Scheme, *controls: str) -> str:
    """One key of each control, as "WASD" or "Arrows". It works in any scene."""
    return names_together([_best(working_keys(scheme, control)) for control in controls])
