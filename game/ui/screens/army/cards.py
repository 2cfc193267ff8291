"""The army builder's cards: for the catalogue's items, for whole armies, and for a type of unit."""

from collections import Counter
from functools import partial

from game.content.catalogue import Category, Item
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.painting.sprites import card_art, counter, sprite
from game.rules.army import Army
from game.rules.components.units import Decoy
from game.rules.queries import has_ability
from game.text import capital, say, signed
from game.text.names import item_name, kind_name, listed
from game.ui.kit import Callback, Child, Clickable, Column, Icon, ImageView, Label, Row, Spacer, Span, Widget, theme

_FIGURE_NAME = theme.NOTE._replace(size=11)
_NAME = theme.HEADING._replace(size=18)


def on_sale(army: Army, category: Category) -> list[Item]:
    """Return the items of a category, less the units of any optional rule that is off."""
    items = (item for item in army.catalogue.values() if item.category is category)
    return [item for item in items if not ((why := army.refusal(item.name)) and why.reason == "buying.needs_rule")]


def item_card(army: Army, item: Item, buy: Callback) -> Widget:
    refusal, owned = army.refusal(item.name), army.items.count(item.name)
    name = Label(capital(item_name(army.side, item.name)), _NAME, colour=theme.DIM if refusal else None)
    count = owned > 0 and Label(say("ui.army.owned", count=owned), theme.SMALL, colour=theme.GOOD)
    head = Row(name, count, Spacer(), Label(str(item.cost), _NAME, colour=theme.BRASS), gap=10)
    if len(item.units) > 1:
        content: Widget = Column(head, *_platoon(army, item), gap=5)
    else:
        facts = Column(head, *_single(army, item), gap=4, grow=1)
        content = Row(item_picture(army, item, 72), facts, align="start")
    # There is always room for a refusal, so that cards do not shift under the pointer as points run out.
    icon, words, ink = ("lock", str(refusal), theme.DANGER) if refusal else ("plus", say("ui.army.buy"), theme.BRASS)
    status = Row(Icon(icon, 12, ink), Label(words, theme.SMALL, colour=ink, grow=1), gap=6, height=32)
    tip = partial(_sheets, army, item) if item.units else None
    card = Column(content, Spacer(), status, gap=3)
    return Clickable(card, buy, pad=(11, 9), enabled=not refusal, why_disabled=words, tip=tip, id=f"buy.{item.name}")


def army_card(name: str, army: Army, current: Army, take: Callback, *, key: str) -> Widget:
    chosen = sorted(army.items) == sorted(current.items)
    cost = Label(str(army.budget - army.points_left), _NAME, colour=theme.BRASS)
    kinds = [army.library.kinds[recruit.kind] for recruit in army.recruits]
    order = list(army.library.kinds)
    kinds.sort(key=lambda kind: order.index(kind.name))
    content = Column(
        Row(Icon("tick", 15, theme.BRASS) if chosen else None, Label(name, _NAME, grow=1), cost),
        Row(*(counter_picture(army.side, kind, 48) for kind in kinds), gap=0, wrap=True),
        Label(tally(army), theme.NOTE),
        army.is_over_budget and Label(over_budget(army), theme.SMALL, colour=theme.DANGER),
        gap=5,
    )
    return Clickable(content, take, pad=(12, 9), chosen=chosen, id=key)


def over_budget(army: Army) -> str:
    return say("ui.army.over_budget", cost=army.budget - army.points_left, budget=army.budget)


def tally(army: Army) -> str:
    grenades = sum(recruit.grenades for recruit in army.recruits)
    counts = {"units": len(army.recruits), "tokens": army.tokens, "grenades": grenades}
    return listed(say(f"ui.army.count.{name}", count=count) for name, count in counts.items() if count)


def item_picture(army: Army, item: Item, size: float) -> Widget:
    if item.units:
        return counter_picture(army.side, army.library.kinds[item.units[-1]], size)
    if item.card:
        return ImageView(card_art(army.library.cards[item.card], 1.5), size * 0.8)
    if item.mark:
        return ImageView(sprite(f"mark_{item.mark}"), size * 0.8)
    return ImageView(sprite("grenade" if item.grenades else "star"), size * 0.8)


def _platoon(army: Army, item: Item) -> list[Child]:
    members = [
        say("ui.army.member", count=count, kind=kind_name(army.side, kind))
        for kind, count in Counter(item.units).items()
    ]
    stars = item.stars + sum(army.library.kinds[kind].stars for kind in item.units)
    gives = [say("ui.army.count.slots", count=item.slots), say("ui.army.count.tokens", count=stars)]
    return [
        Row(*(counter_picture(army.side, army.library.kinds[kind], 72) for kind in item.units), gap=0, wrap=True),
        Label(capital(listed(members)), theme.SMALL),
        Label(say("ui.army.gives", what=listed(gives)), theme.NOTE),
    ]


def _single(army: Army, item: Item) -> list[Child]:
    if item.units:
        kind = army.library.kinds[item.units[0]]
        if has_ability(kind, Decoy):
            return [Label(say("ui.abilities.decoy.text"), theme.SMALL)]
        stars = say("ui.army.gives", what=say("ui.army.stars", count=item.stars)) if item.stars else ""
        return [figures(kind), *(Label(line, theme.SMALL) for line in (abilities(kind), stars) if line)]
    if item.card:
        return [Label(say("ui.army.gear.card", text=army.library.cards[item.card].text), theme.SMALL)]
    if item.mark:
        return [Label(say("ui.army.gear.mark", text=say(f"options.marks.{item.mark}")), theme.SMALL)]
    return [Label(say("ui.army.gear.grenade" if item.grenades else "ui.army.gear.star"), theme.SMALL)]


def _sheets(army: Army, item: Item) -> Widget:
    kinds = [army.library.kinds[kind] for kind in dict.fromkeys(item.units)]
    return Column(*(unit_sheet(army.side, kind, explained=len(kinds) == 1) for kind in kinds))


def counter_picture(side: Side, kind: UnitType, size: float) -> Widget:
    return ImageView(counter(side, kind), size)


def figures(kind: UnitType) -> Widget:
    """Return the row of a unit's numbers."""
    values = (kind.values.against(target) for target in UnitClass)
    shown = {
        "move": str(kind.move),
        "defence": "/".join(map(str, kind.defence)),
        "attack": "\N{NO-BREAK SPACE}".join("×" if value is None else signed(value) for value in values),
        "range": "∞" if kind.range is None else str(kind.range),
        "steps": str(kind.steps),
    }
    cells = [
        Column(
            Label(figure, theme.STRONG, align="centre"),
            Label(say(f"ui.army.figures.{name}"), _FIGURE_NAME, align="centre"),
            gap=0,
            pad=(5, 3),
            look=theme.WELL,
            grow=1.6 if name == "attack" else 1,
        )
        for name, figure in shown.items()
    ]
    return Row(*cells, gap=3, wrap=True)


def abilities(kind: UnitType) -> str:
    names = [say(f"ui.abilities.{ability}.name") for ability in kind.abilities]
    return listed([*names, say("ui.army.stars", count=kind.stars)] if kind.stars else names)


def unit_sheet(side: Side, kind: UnitType, *, explained: bool) -> Widget:
    """Return a unit's name and numbers and, if `explained`, a line on each ability."""
    name = Label(capital(kind_name(side, kind.name)), theme.STRONG, colour=theme.BRASS)
    head = Row(counter_picture(side, kind, 48), Column(name, figures(kind), gap=2, grow=1, width=290))
    if not explained:
        return head
    lines = [
        Label(
            [
                Span(say(f"ui.abilities.{ability}.name") + ". ", theme.SMALL._replace(face="bold")),
                Span(say(f"ui.abilities.{ability}.text"), theme.SMALL),
            ],
            theme.SMALL,
        )
        for ability in kind.abilities
    ]
    return Column(head, *lines, Label(say("ui.army.attack_note"), theme.NOTE), gap=5)
