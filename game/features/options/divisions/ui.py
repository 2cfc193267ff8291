"""The divisions in the briefing, on the board during deployment, and on the cards of units and squares."""

from collections.abc import Iterator

from game.board.places import Place, members, set_of, union
from game.content.sides import Side
from game.features.options.divisions.rules import RULE, division_of, divisions_of
from game.rules.components.battle import Phase
from game.rules.queries import roster
from game.rules.views.view import View
from game.text import say, sentence
from game.text.names import name_of, spaced
from game.ui.battle.board.sprites import GROUND_SPRITES, Sprite, outline, tag
from game.ui.battle.geometry import middle
from game.ui.hooks import FURTHER_TERMS, SQUARE_FACTS, UNIT_FACTS, SquareFact
from game.ui.kit import theme


@RULE.on(FURTHER_TERMS)
def _name_the_divisions(view: View) -> Iterator[str]:
    for side in Side:
        if names := [spaced(division.name) for division in divisions_of(view.world, side)]:
            yield sentence(f"options.terms.divisions.{side}", first=names[0], second=names[1])


@RULE.on(UNIT_FACTS)
def _name_its_division(view: View, unit: str) -> Iterator[tuple[str, str]]:
    if division := division_of(view.world, roster(view.world)[unit]):
        yield spaced(division.name), say("options.division")


@RULE.on(SQUARE_FACTS)
def _say_whose_entry(view: View, square: Place) -> Iterator[SquareFact]:
    for entry in view.board.arrivals:
        if entry.division and entry.turn is None and square in entry.squares:
            words = say("options.square.division", side=name_of("sides", entry.side))
            yield SquareFact(spaced(view.board.labelled(entry.division)), words, RULE.name)


@RULE.on(GROUND_SPRITES)
def _draw_the_sectors(view: View) -> Iterator[Sprite]:
    if view.phase is not Phase.DEPLOY or view.to_act is None:
        return
    grid, zone = view.board.grid, union(set_of(each.squares) for each in view.zones(view.to_act))
    for division in divisions_of(view.world, view.to_act):
        sector = zone & set_of(division.squares)
        yield from outline(grid, sector, theme.BRASS)
        widest = max((sector & grid.whole_level(level) for level in range(len(grid.levels))), key=int.bit_count)
        top_row = [square for square in members(widest) if grid.cell(square)[1] == grid.cell(min(members(widest)))[1]]
        yield tag(spaced(division.name), middle(grid, top_row[len(top_row) // 2]), size=0.6)
