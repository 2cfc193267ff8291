"""The rules reference's page on a map's own units and cards."""

from game.content.cards import Card
from game.content.library import Library, shipped_library
from game.content.sides import Side
from game.content.units import UnitType
from game.labels import label_of
from game.text import capital, say
from game.text.names import card_name, combat_values, kind_name, listed, name_of
from game.ui.screens.manual import Block, ManualSection, Paragraph


def own_content_sections(library: Library) -> list[ManualSection]:
    """Return a section on whatever a battle's library has that the manual does not describe, or none."""
    shipped = shipped_library()
    kinds = [kind for name, kind in library.kinds.items() if label_of(name) or kind != shipped.kinds.get(name)]
    cards = [card for name, card in library.cards.items() if label_of(name) or card != shipped.cards.get(name)]
    blocks: list[Block] = []
    for heading, entries in (("units", list(map(_unit, kinds))), ("cards", list(map(_card, cards)))):
        if entries:
            blocks += [Paragraph(((say(f"ui.rules.own.{heading}"), "plain"),), "heading"), *entries]
    return [ManualSection(say("ui.rules.own.title"), blocks)] if blocks else []


def _unit(kind: UnitType) -> Paragraph:
    sides = [kind.side] if kind.side else list(Side)
    values = combat_values(kind.values.infantry, kind.values.light, kind.values.heavy)
    attack = "unarmed" if not values else "any_range" if kind.range is None else "range"
    sentences = [
        say(
            "ui.rules.own.figures",
            count=kind.steps,
            sides=listed(name_of("sides", side) for side in sides),
            move=kind.move,
            defence="/".join(map(str, kind.defence)),
        ),
        say(f"ui.rules.own.{attack}", values=values, range=kind.range),
        *([say("ui.army.stars", count=kind.stars) + "."] if kind.stars else []),
        *(f"{say(f'ui.abilities.{each}.name')}: {say(f'ui.abilities.{each}.text')}" for each in kind.abilities),
    ]
    return _entry(listed(dict.fromkeys(capital(kind_name(side, kind.name)) for side in sides)), sentences)


def _card(card: Card) -> Paragraph:
    decks = (say("ui.rules.own.copies", count=n, side=name_of("sides", side)) for side, n in card.copies.items() if n)
    return _entry(card_name(card.name), [card.text, *decks])


def _entry(name: str, sentences: list[str]) -> Paragraph:
    # Never parsed, so that a map's names stay text. A bold first span would be taken for a rule's code.
    return Paragraph((("", "plain"), (name, "strong"), (" — " + " ".join(sentences), "plain")))
