"""The forecast for a move or a token: who would see the unit, and who could hit it."""

from collections.abc import Iterator

from game.board.links import LinkKind
from game.content.kinds import Ability
from game.rules.actions import Action
from game.rules.checks import Check
from game.rules.plans import Preview
from game.rules.views.threats import Exposure, Threat, worst_threats
from game.rules.views.view import View
from game.text import say
from game.ui.battle.panels.parts import WARNING, note, unit_fact
from game.ui.battle.words import needed, percent, square_label
from game.ui.kit import Label, Widget, theme

_MOST_THREATS = 4


def arrival(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    """Describe what a move costs, and who would see or threaten the unit at its end."""
    unit = view.units[action.unit or ""]
    if preview.route:
        yield Label(say("battle.forecast.cost", count=preview.cost), theme.STRONG)
    if toll := sum(preview.tolls):
        yield note(say("battle.forecast.toll", count=toll))
    kinds = {leg.kind for leg in preview.route}
    for kind in (LinkKind.WASH_UP, LinkKind.DIG, LinkKind.SURFACE):
        if kind in kinds:
            yield note(say(f"battle.forecast.legs.{kind}"), WARNING)
    exposure = view.exposure_after(action)
    if action.conceal:
        yield note(say("battle.forecast.hidden"), theme.GOOD)
    elif unit.concealed:
        yield note(say("battle.forecast.breaks_cover"), WARNING)
    if exposure.seen_by:
        yield note(say("battle.forecast.seen", count=len(exposure.seen_by)), WARNING)
        if unit.kind and Ability.AMBUSH in unit.kind.abilities and not (action.conceal or exposure.could_hide):
            yield note(say("battle.forecast.spotted"))
    elif any(threat.chance for threat in exposure.threats):
        yield note(say("battle.forecast.unseen_in_reach"), WARNING)
    else:
        yield note(say("battle.forecast.unseen"), theme.GOOD)
    yield from _threats(view, exposure)


def prospects(view: View, unit: str) -> Iterator[Widget]:
    """Describe what a player weighs in giving a unit a token: whom it could hit, and who could hit it."""
    targets = {threat.target for threat in view.threats_from(unit) if threat.chance}
    yield Label(
        say("battle.forecast.targets" if targets else "battle.forecast.no_targets", count=len(targets)), theme.STRONG
    )
    exposure = view.exposure(unit)
    if exposure.threats:
        yield note(say("battle.forecast.threatened"), WARNING)
    yield from _threats(view, exposure)


def _threats(view: View, exposure: Exposure) -> Iterator[Widget]:
    threats = worst_threats(exposure.threats)
    for threat in threats[:_MOST_THREATS]:
        yield unit_fact(view, threat.attacker, _threat(view, threat))
    if more := sum(threat.chance > 0 for threat in threats[_MOST_THREATS:]):
        yield note(say("battle.forecast.more_threats", count=more))


def _threat(view: View, threat: Threat) -> str:
    if not threat.chance:
        return say("battle.forecast.could_not_hit")
    words = say(
        f"battle.forecast.threats.{threat.attack}",
        roll=needed(threat.roll) if isinstance(threat.roll, Check) else "",
        chance=percent(threat.chance),
        square=square_label(view.board.grid.name(threat.origin)),
    )
    return say("battle.forecast.next_turn" if threat.next_turn else "battle.forecast.this_turn", threat=words)
