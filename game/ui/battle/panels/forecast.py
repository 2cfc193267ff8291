"""What an action would do, before it is done: the roll, each modifier, the odds, and who would see."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.board.links import LinkKind
from game.content.kinds import Ability, UnitClass
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Contestant, Duel, Modifier, Stakes, total
from game.rules.dice import FACES
from game.rules.plans import Preview
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, say, signed
from game.text.names import listed, name_of, place_name
from game.ui.battle.deciding.caution import exposure_after
from game.ui.battle.deciding.options import GOING, at_a_lamp, targets_of
from game.ui.battle.panels.optional_facts import deck_contents
from game.ui.battle.panels.parts import SMALL_BOLD, WARNING, fact
from game.ui.battle.words import needed, percent, square_label, unit_title
from game.ui.kit import Column, Die, Divider, Label, Meter, Panel, Row, Spacer, Span, Widget, theme

_GREY = "#77797b"
_COLOURS = {
    "miss": _GREY,
    "hit": theme.BRASS,
    "kill": theme.DANGER,
    "win": theme.BRASS,
    "tie": _GREY,
    "lose": theme.DANGER,
}
_MOST_SHOTS = 4
_BASE_FIGURES = ("defence", "front_armour", "side_armour", "rear_armour", "works_on")


def forecast(view: View, action: Action) -> Widget | None:
    preview = view.preview(action)
    parts = list(_parts(view, action, preview))
    if not parts:
        return None
    target = next(iter(targets_of(action)), "")
    note = f"{unit_title(view.units[target])} {target}" if target in view.units else place_name(target)
    title = say(
        "battle.forecast.titles.creep"
        if action.conceal and action.verb is Verb.MOVE
        else f"battle.forecast.titles.{action.verb}"
    )
    return Panel(
        *parts,
        title=title,
        note=note,
        gap=4,
        pad=(10, 7),
        look=theme.PANEL._replace(edge=theme.OLD_BRASS),
        id="forecast",
    )


def _parts(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    if preview.check:
        yield from _check(preview.check)
        yield _note(_effect(view, action, preview.check))
    if preview.duel:
        yield from _duel(view, action, preview.duel)
    if action.verb is Verb.GRENADE or preview.lands_on:
        yield from _blast(view, preview)
    if action.verb in GOING:
        yield from _arrival(view, action, preview)
    if action.verb in (Verb.DETONATE, Verb.DISARM, Verb.ZONE):
        yield _note(say(f"battle.forecast.{action.verb}"))
    if action.verb is Verb.DETONATE and view.terms.win_from is not None:
        yield _note(say("battle.forecast.ends_in_a_draw"), WARNING)
    if action.work:
        yield fact(f"{capital(name_of('things', action.work))}.", say(f"battle.square.works.{action.work}"))
    if preview.price:
        yield _note(say("battle.forecast.price", count=preview.price), WARNING)
    yield from (_note(str(caveat), WARNING) for caveat in preview.caveats)
    if action.verb is Verb.DRAW and view.to_act:
        yield from deck_contents(view, view.to_act, action.target or "")


def _note(text: str, colour: str = theme.DIM) -> Widget:
    return Label(text, theme.SMALL, colour=colour)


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
    """`against` is for the other side's figures, where more is worse."""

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


def _check(check: Check) -> Iterator[Widget]:
    faces = (
        Die(die, 18, "#3a3c3e", _GREY) if check.outcome(die) == "miss" else Die(die, 18, _COLOURS[check.outcome(die)])
        for die in FACES
    )
    headline = (
        say("battle.forecast.needs", roll=needed(check)) if check.odds["miss"] < 1 else say("battle.forecast.hopeless")
    )
    yield Row(Label(headline, theme.HEADING), Spacer(), Row(*faces, gap=2), gap=4, wrap=True)
    yield from _odds(check.odds)
    yield Divider()
    ours = say("battle.forecast.die", bonus=signed(total(check.modifiers)))
    theirs = say("battle.forecast.to_reach", total=total(check.defence))
    yield _sides(ours, _modifiers(check.modifiers), theirs, _modifiers(check.defence, against=True))
    if check.reroll:
        yield _note(say("battle.forecast.reroll"), theme.GOOD)


def _effect(view: View, action: Action, check: Check) -> str:
    if check.stakes is Stakes.MARKERS:
        counts = Counter(map(check.multiples, FACES))
        chances = (
            say("battle.forecast.markers", count=count, chance=percent(Fraction(faces, len(FACES))))
            for count, faces in sorted(counts.items())
            if count
        )
        return say("battle.forecast.suppresses", chances=listed(chances)) if max(counts) else ""
    if action.verb is Verb.CAST:
        return say(f"battle.forecast.spells.{action.spell}")
    if action.verb is Verb.OVERRUN:
        return say("battle.forecast.overrun")
    if at_a_lamp(view, action):
        return say("battle.forecast.lamp")
    if check.target in view.units:
        return say(f"battle.forecast.hit.{_harm(view.units[check.target])}")
    building = view.ground.building_at[view.board.grid.place_named(action.target or "")]
    return say("battle.forecast.building", count=view.building_strengths[building])


def _harm(unit: UnitSheet) -> str:
    if unit.kind and unit.kind.unit_class is UnitClass.HEAVY:
        return "damaged"
    return "reduced" if unit.steps and unit.steps > 1 else "destroyed"


def _duel(view: View, action: Action, duel: Duel) -> Iterator[Widget]:
    def throw(who: str, contestant: Contestant) -> str:
        return say(f"battle.forecast.throw.{who}", count=contestant.dice)

    if duel.defender is None:
        yield _note(say("battle.forecast.unknown_defender"), WARNING)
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
    yield Divider()
    ours, theirs = _modifiers(duel.attacker.modifiers), _modifiers(duel.defender.modifiers, against=True)
    yield _sides(throw("attacker", duel.attacker), ours, throw("defender", duel.defender), theirs)
    win, loss = (_harm(view.units[unit or ""]) for unit in (action.target, action.unit))
    yield _note(f"{say(f'battle.forecast.win.{win}')} {say(f'battle.forecast.loss.{loss}')}")


def _blast(view: View, preview: Preview) -> Iterator[Widget]:
    yield Label(say("battle.forecast.covers", count=len(preview.area)), theme.STRONG)
    for check in preview.caught:
        unit, odds = view.units[check.target], check.odds
        friend = unit.side is view.to_act
        name = say("battle.forecast.friend" if friend else "battle.forecast.enemy", name=unit_title(unit), id=unit.id)
        words = say(
            "battle.forecast.caught",
            roll=needed(check),
            hit=percent(odds["hit"]),
            kill=percent(odds.get("kill", Fraction())),
        )
        figures = say("battle.forecast.against", ours=listed(check.modifiers), theirs=total(check.defence))
        yield fact(name, f"{words} {figures}", WARNING if friend else theme.TEXT)
    if not preview.caught:
        yield _note(say("battle.forecast.nobody_caught"))
    if preview.lands_on:
        yield _note(say("battle.forecast.drift", die=preview.lands_on))


def _arrival(view: View, action: Action, preview: Preview) -> Iterator[Widget]:
    unit = view.units[action.unit or ""]
    if preview.route:
        yield Label(say("battle.forecast.cost", count=preview.cost), theme.STRONG)
    if toll := sum(preview.tolls):
        yield _note(say("battle.forecast.toll", count=toll))
    kinds = {leg.kind for leg in preview.route}
    for kind in (LinkKind.WASH_UP, LinkKind.DIG, LinkKind.SURFACE):
        if kind in kinds:
            yield _note(say(f"battle.forecast.legs.{kind}"), WARNING)
    exposure = exposure_after(view, action)
    if action.conceal:
        yield _note(say("battle.forecast.hidden"), theme.GOOD)
    elif unit.concealed:
        yield _note(say("battle.forecast.breaks_cover"), WARNING)
    if not exposure.seen_by:
        yield _note(say("battle.forecast.unseen"), theme.GOOD)
        return
    yield _note(say("battle.forecast.seen", count=len(exposure.seen_by)), WARNING)
    if unit.kind and Ability.AMBUSH in unit.kind.abilities and not (action.conceal or exposure.could_hide):
        yield _note(say("battle.forecast.spotted"))
    for enemy, shot in sorted(exposure.shots.items(), key=lambda pair: pair[1].odds["miss"])[:_MOST_SHOTS]:
        name = say("battle.forecast.enemy", name=unit_title(view.units[enemy]), id=enemy)
        key = "battle.forecast.could_fire" if shot.odds["miss"] < 1 else "battle.forecast.could_not_hit"
        yield fact(name, say(key, roll=needed(shot), chance=percent(1 - shot.odds["miss"])))
