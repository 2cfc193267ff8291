"""The panel that previews an action: the roll, each modifier, the odds, and who would see."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby

from game.board.links import LinkKind
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Contestant, Duel, Modifier, Stakes, total
from game.rules.components.units import Ambush
from game.rules.dice import FACES
from game.rules.feature import CORE, Order
from game.rules.plans import Preview
from game.rules.queries import has_ability
from game.rules.views.casualties import Casualties, Harm, HitEffect
from game.rules.views.threats import Exposure, Threat, worst_threats
from game.rules.views.view import View
from game.text import say, signed
from game.text.names import listed, place_name
from game.ui.battle.info.widgets import SMALL_BOLD, WARNING, fact, note, unit_fact
from game.ui.battle.input.targets import targets_of
from game.ui.battle.input.tools import is_lamp_shot, tool_of
from game.ui.battle.wording import needed, percent, say_or, square_label, unit_title, verb_title
from game.ui.hooks import FORECAST, ROLL_EFFECT
from game.ui.kit import Column, Die, Divider, Label, Meter, Panel, Row, Spacer, Span, Widget, theme

_MOST_THREATS, _MOST_TARGETS = 4, 3
_MOST_EXPLAINED = 2
"""A blast that catches more units than this leaves out the modifiers, so that everybody's odds fit."""
_GREY = "#77797b"
_COLOURS = {
    "miss": _GREY,
    "hit": theme.BRASS,
    "fails": _GREY,
    "works": theme.BRASS,
    "kill": theme.DANGER,
    "destroyed": theme.DANGER,
    "win": theme.BRASS,
    "tie": _GREY,
    "lose": theme.DANGER,
}
_BASE_FIGURES = ("defence", "front_armour", "side_armour", "rear_armour", "works_on")


def forecast(view: View, action: Action) -> Widget | None:
    preview = view.preview(action)
    parts = list(_parts(view, action, preview))
    if not parts:
        return None
    target = next(iter(targets_of(action)), "")
    target = (action.unit or "") if action.verb in (Verb.ORDER, Verb.BLUFF) else target
    subject = unit_title(view.units[target]) if target in view.units else place_name(target)
    title = verb_title("creep" if action.conceal and action.verb == Verb.MOVE else action.verb)
    return Panel(
        *parts,
        title=title,
        note=subject,
        gap=4,
        pad=(10, 7),
        look=theme.PANEL._replace(edge=theme.OLD_BRASS),
        id="forecast",
    )


def _attack(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    losses = view.casualties(action)
    if preview.check:
        yield from _check(preview.check, losses)
        yield note(_effect(view, action, preview.check, losses))
    if preview.duel:
        yield from _duel(action, preview.duel, losses)
    if action.verb == Verb.GRENADE or preview.lands_on:
        yield from _blast(view, preview, losses)
    elif preview.buried or not (preview.check or preview.duel):
        for unit, chance in losses.destroyed.items():
            if chance or preview.buried:
                yield unit_fact(view, unit, say("battle.forecast.destroyed", chance=percent(chance)))


def _parts(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    yield from _attack(view, action, preview)
    if action.verb in (Verb.ORDER, Verb.BLUFF) and action.unit and view.units[action.unit].place is not None:
        yield from prospects(view, action.unit)
    if tool_of(action).moves:
        yield from arrival(view, action, preview)
    if action.verb == Verb.ZONE:
        yield note(say("battle.forecast.zone"))
    yield from FORECAST.collect(view, action)


@CORE.on(FORECAST, Order.OPTION - 1)
def _price_and_caveats(view: View, action: Action) -> Iterator[Widget]:
    preview = view.preview(action)
    if preview.price:
        yield note(say("battle.forecast.price", count=preview.price), WARNING)
    yield from (note(str(caveat), WARNING) for caveat in preview.caveats)


def _odds(odds: dict[str, Fraction]) -> Iterator[Widget]:
    yield Meter(*((float(chance), _COLOURS[outcome]) for outcome, chance in odds.items()), thickness=7)
    labels = [
        Label(
            say(f"battle.odds.{outcome}", chance=percent(chance)),
            SMALL_BOLD,
            colour=theme.TEXT if _COLOURS[outcome] == _GREY else _COLOURS[outcome],
            tip=str(chance),
            grow=1,
            align="centre",
        )
        for outcome, chance in odds.items()
    ]
    yield Row(*labels, gap=4)


def _modifiers(modifiers: Iterable[Modifier], *, against: bool = False) -> Widget:
    """Return a list of modifiers. `against` is for the other side's figures, where more is worse."""

    def line(modifier: Modifier) -> Widget:
        colour = theme.GOOD if (modifier.amount >= 0) != against else theme.DANGER
        figure = str(modifier.amount) if modifier.reason in _BASE_FIGURES else signed(modifier.amount)
        return Label([Span(f"{figure} ", SMALL_BOLD.inked(colour)), Span(modifier.label, theme.SMALL)], theme.SMALL)

    return Column(*map(line, modifiers), gap=0)


def _sides(left: str, ours: Widget, right: str, theirs: Widget) -> Widget:
    columns = (
        Column(Label(name, theme.NOTE), figures, gap=1, grow=1) for name, figures in ((left, ours), (right, theirs))
    )
    return Row(*columns, align="start")


def _check(check: Check, losses: Casualties) -> Iterator[Widget]:
    miss, destroyed = check.odds["miss"], losses.destroyed.get(check.target, Fraction())
    odds = {"miss": miss, "hit": 1 - miss - destroyed, "destroyed": destroyed}
    if destroyed and not odds["hit"]:
        del odds["hit"]
    elif not destroyed and check.stakes is not Stakes.LETHAL:
        del odds["destroyed"]
    faces = (
        Die(die, 18, "#3a3c3e", _GREY)
        if check.outcome(die) == "miss"
        else Die(die, 18, _COLOURS[check.outcome(die) if "hit" in odds else "destroyed"])
        for die in FACES
    )
    headline = (
        say("battle.forecast.needs", roll=needed(check)) if check.odds["miss"] < 1 else say("battle.forecast.hopeless")
    )
    yield Row(Label(headline, theme.HEADING), Spacer(), Row(*faces, gap=2), gap=4, wrap=True)
    is_an_attempt = not destroyed and any(each.reason == "works_on" for each in check.defence)
    yield from _odds({"fails": miss, "works": 1 - miss} if is_an_attempt else odds)
    yield Divider()
    ours = say("battle.forecast.die", bonus=signed(total(check.modifiers)))
    theirs = say("battle.forecast.to_reach", total=total(check.defence))
    yield _sides(ours, _modifiers(check.modifiers), theirs, _modifiers(check.defence, against=True))
    if check.reroll:
        yield note(say("battle.forecast.reroll"), theme.GOOD)


def _effect(view: View, action: Action, check: Check, losses: Casualties) -> str:
    if check.stakes is Stakes.MARKERS:
        counts = Counter(map(check.multiples, FACES))
        chances = (
            say("battle.forecast.markers", count=count, chance=percent(Fraction(faces, len(FACES))))
            for count, faces in sorted(counts.items())
            if count
        )
        return say("battle.forecast.suppresses", chances=listed(chances)) if max(counts) else ""
    if effects := ROLL_EFFECT.collect(view, action):
        return effects[0]
    if is_lamp_shot(view, action):
        return say("battle.forecast.lamp")
    return _harm("hit", losses.if_hit[check.target]) if check.target in losses.if_hit else ""


def _harm(cause: str, harm: Harm) -> str:
    words = say(f"battle.forecast.{cause}.{harm.effect}")
    if harm.destroys and harm.effect is not HitEffect.DESTROYED:
        return f"{words} {say('battle.forecast.may_destroy', chance=percent(harm.destroys))}"
    return words


def _duel(action: Action, duel: Duel, losses: Casualties) -> Iterator[Widget]:
    def throw(who: str, contestant: Contestant) -> str:
        return say(f"battle.forecast.throw.{who}", count=contestant.dice)

    if duel.defender is None:
        yield note(say("battle.forecast.unknown_defender"), WARNING)
        yield Column(Label(throw("attacker", duel.attacker), theme.NOTE), _modifiers(duel.attacker.modifiers), gap=1)
        return
    headline = Label(say("battle.forecast.wins", chance=percent(duel.odds["win"])), theme.HEADING)
    yield Row(
        headline,
        Label(
            say("battle.choices.from", square=square_label(action.origin or "")) if action.origin else "",
            theme.NOTE,
            align="end",
            grow=1,
        ),
    )
    yield from _odds(duel.odds)
    target, attacker = action.target or "", action.unit or ""
    chances = {"target": percent(losses.destroyed[target]), "attacker": percent(losses.destroyed[attacker])}
    yield Label(say("battle.forecast.assault_losses", **chances), SMALL_BOLD)
    yield Divider()
    ours, theirs = _modifiers(duel.attacker.modifiers), _modifiers(duel.defender.modifiers, against=True)
    yield _sides(throw("attacker", duel.attacker), ours, throw("defender", duel.defender), theirs)
    yield note(f"{_harm('win', losses.if_hit[target])} {_harm('loss', losses.if_hit[attacker])}")


def _blast(view: View, preview: Preview, losses: Casualties) -> Iterator[Widget]:
    yield Label(say("battle.forecast.covers", count=len(preview.area)), theme.STRONG)
    checks = {check.target: check for check in preview.caught}
    is_crowded = len(losses.destroyed) > _MOST_EXPLAINED
    for unit, destroyed in losses.destroyed.items():
        if check := checks.get(unit):
            hit = preview.chance_caught(unit) * (1 - check.odds["miss"]) - destroyed
            key = "battle.forecast.caught" if hit else "battle.forecast.caught_fatally"
            words = say(key, roll=needed(check), hit=percent(hit), destroyed=percent(destroyed))
            figures = say("battle.forecast.against", ours=listed(check.modifiers), theirs=total(check.defence))
            yield unit_fact(view, unit, words if is_crowded else f"{words} {figures}")
        else:
            yield unit_fact(view, unit, say("battle.forecast.caught_by_drift", destroyed=percent(destroyed)))
    if not losses.destroyed:
        yield note(say("battle.forecast.nobody_caught"))
    if preview.lands_on:
        yield note(say("battle.forecast.drift", die=preview.lands_on))


def arrival(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    """Describe what a move costs, and who would see or threaten the unit at its end, and whom it could hit."""
    unit = view.units[action.unit or ""]
    if preview.route:
        yield Label(say("battle.forecast.cost", count=preview.cost), theme.STRONG)
    if toll := sum(preview.tolls):
        yield note(say("battle.forecast.toll", count=toll))
    kinds = {leg.kind for leg in preview.route}
    for kind in (LinkKind.WASH_UP, LinkKind.DIG, LinkKind.SURFACE):
        if kind in kinds:
            yield note(say(f"battle.forecast.legs.{kind}"), WARNING)
    if action.exit:
        return
    exposure = view.exposure_after(action)
    if action.conceal:
        yield note(say("battle.forecast.hidden"), theme.GOOD)
    elif unit.concealed:
        yield note(say("battle.forecast.breaks_cover"), WARNING)
    if exposure.seen_by:
        yield note(say("battle.forecast.seen", count=len(exposure.seen_by)), WARNING)
        if unit.kind and has_ability(unit.kind, Ambush) and not (action.conceal or exposure.could_hide):
            yield note(say("battle.forecast.spotted"))
    elif any(threat.chance for threat in exposure.threats):
        yield note(say("battle.forecast.unseen_in_reach"), WARNING)
    else:
        yield note(say("battle.forecast.unseen"), theme.GOOD)
    yield from _threats(view, exposure)
    yield from _targets(view, action)


def _targets(view: View, move: Action) -> Iterator[Widget]:
    """Name the enemies that a unit could hit from a move's end, the likeliest first."""
    targets = [threat for threat in worst_threats(view.threats_after(move)) if threat.chance]
    if not targets:
        yield note(say("info.targets.none"))
    for next_turn, group in groupby(targets, key=lambda threat: threat.next_turn):
        names = [_target(view, threat) for threat in group]
        if len(names) > _MOST_TARGETS:
            names[_MOST_TARGETS:] = [say("info.targets.more", count=len(names) - _MOST_TARGETS)]
        yield fact(say("info.targets.next_turn" if next_turn else "info.targets.this_turn"), listed(names), theme.GOOD)


def _target(view: View, threat: Threat) -> str:
    unit = unit_title(view.units[threat.target])
    if isinstance(threat.roll, Check):
        return say("info.targets.roll", unit=unit, roll=needed(threat.roll))
    return say("info.targets.duel", unit=unit, chance=percent(threat.chance))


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
    words = say_or(
        f"battle.forecast.threats.{threat.attack}",
        say("battle.forecast.threats.other", chance=percent(threat.chance)),
        roll=needed(threat.roll) if isinstance(threat.roll, Check) else "",
        chance=percent(threat.chance),
        square=square_label(view.board.grid.name(threat.origin)),
    )
    return say("battle.forecast.next_turn" if threat.next_turn else "battle.forecast.this_turn", threat=words)
