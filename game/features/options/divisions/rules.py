"""Each army is two divisions, with their own sectors and entries. Bought Soviet units roll for which they join."""

from game.board.board import Arrival, Division
from game.board.places import Place, PlaceSet, set_of
from game.content.cards import Card
from game.content.sides import Side
from game.features.options.command.rules import CARD_BOUGHT, REINFORCED, WHY_NOT_ENTRY, entries_of
from game.rules.components.units import Reserve
from game.rules.dice import FACES
from game.rules.events.event import Event
from game.rules.feature import OptionalRule
from game.rules.hooks import DEPLOYMENT_SQUARES, UNIT_BOUGHT, UNIT_SPAWNED, UNITS_ARRIVED, WHY_NOT_DEPLOY
from game.rules.queries import side_of
from game.rules.refusals import Refusal
from game.rules.registry import OWNER, UNLESS_HIDDEN, component, event
from game.rules.snapshots import Entity
from game.rules.world import HEADQUARTERS, World
from game.scenario.scenario import Squad
from game.text.names import listed, spaced

RULE = OptionalRule(
    "divisions", source="tide_of_iron", number=56, needs={"divisions": lambda part: part.board.divisions}
)


@component("division", visible=UNLESS_HIDDEN)
class InDivision:
    """The name of the division that a unit belongs to."""

    name: str


@component("division_rolls", visible=OWNER)
class DivisionRolls:
    """For each unplayed card that brings units, its name and the division that they will join."""

    cards: tuple[tuple[str, str], ...] = ()


@event("division_rolled", visible=OWNER)
class DivisionRolled(Event):
    """The units of a card were given to a division."""

    side: Side
    card: str
    die: int
    division: str

    def _extras(self) -> dict[str, object]:
        return {"division": spaced(self.division)}


def divisions_of(world: World, side: str) -> list[Division]:
    return [division for division in world.board.divisions if division.side == side]


def division_of(world: World, unit: Entity) -> Division | None:
    member = world.find(unit, InDivision)
    return next((each for each in world.board.divisions if each.name == member.name), None) if member else None


def rolled_for(world: World, side: Side, card: str) -> list[str]:
    """Return the division of each copy of a card that the side holds."""
    return [division for name, division in _rolls(world, side) if name == card]


def _rolls(world: World, side: Side) -> tuple[tuple[str, str], ...]:
    return (world.find(HEADQUARTERS[side], DivisionRolls) or DivisionRolls()).cards


def _roll(world: World) -> tuple[int, str]:
    """Roll for a Soviet division: the first on 1 to 3, and the second on 4 to 6."""
    die = world.dice.roll()
    return die, divisions_of(world, Side.SOVIET)[die > len(FACES) // 2].name


def _has_to_roll(world: World, side: Side) -> bool:
    return side is Side.SOVIET and bool(divisions_of(world, side))


# Joining a division


@RULE.on(UNIT_SPAWNED)
def _join_as_listed(world: World, unit: Entity, squad: Squad) -> None:
    if squad.division:
        world.set(unit, InDivision(squad.division))


@RULE.on(UNITS_ARRIVED)
def _join_on_arrival(world: World, units: list[Entity], arrival: Arrival) -> None:
    if arrival.division:
        for unit in units:
            world.set(unit, InDivision(arrival.division))


@RULE.on(UNIT_BOUGHT, RULE.order + 1)  # Its die comes after the one for second-rate troops.
def _roll_for_a_recruit(world: World, unit: Entity) -> None:
    if world.has(unit, Reserve) and _has_to_roll(world, side_of(world, unit)):
        world.set(unit, InDivision(_roll(world)[1]))


@RULE.on(CARD_BOUGHT)
def _roll_for_a_card(world: World, side: Side, card: Card) -> None:
    if card.units and _has_to_roll(world, side):
        die, division = _roll(world)
        world.set(HEADQUARTERS[side], DivisionRolls((*_rolls(world, side), (card.name, division))))
        world.emit(DivisionRolled(side, card.name, die, division))


@RULE.on(REINFORCED)
def _join_as_rolled(world: World, units: list[Entity], entry: Arrival, card: Card) -> None:
    side = Side(entry.side)
    if rolled := rolled_for(world, side, card.name):
        division, left = entry.division if entry.division in rolled else rolled[0], list(_rolls(world, side))
        left.remove((card.name, division))
        world.set(HEADQUARTERS[side], DivisionRolls(tuple(left)))
        for unit in units:
            world.set(unit, InDivision(division))


# Keeping to its ground


@RULE.on(DEPLOYMENT_SQUARES)
def _keep_to_the_sector(world: World, squares: PlaceSet, unit: Entity) -> PlaceSet:
    division = division_of(world, unit)
    return squares & set_of(division.squares) if division else squares


@RULE.on(WHY_NOT_DEPLOY)
def _refuse_another_sector(world: World, refusal: Refusal | None, unit: Entity, square: Place) -> Refusal | None:
    division = division_of(world, unit)
    if division is None or square in division.squares:
        return refusal
    return Refusal(RULE.name, "options.outside_sector", division=spaced(division.name))


@RULE.on(WHY_NOT_ENTRY)
def _refuse_another_entry(world: World, refusal: Refusal | None, entry: Arrival, card: Card) -> Refusal | None:
    """A division that has no entry may use the other's, so that no card is left unplayable."""
    side = Side(entry.side)
    rolled = rolled_for(world, side, card.name)
    own = [each for each in entries_of(world, side).values() if each.division in (None, *rolled)]
    if not rolled or not own or entry in own:
        return refusal
    return Refusal(RULE.name, "options.wrong_entry", entries=listed(spaced(each.name) for each in own))
