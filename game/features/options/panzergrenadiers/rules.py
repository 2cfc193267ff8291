"""A vehicle next to panzergrenadiers has +1 against assaults, and against fire from a neighbouring square."""

from dataclasses import replace

from game.board.places import Place
from game.rules.checks import Check, Duel, Modifier
from game.rules.components.units import Concealed
from game.rules.feature import OptionalRule
from game.rules.hooks import DUEL, SHOT
from game.rules.optional_rules import fields_unit
from game.rules.previews import log_modifiers
from game.rules.queries import is_infantry, kind_of, neighbours, place_of, side_of
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule(
    "panzergrenadiers",
    source="tide_of_iron",
    number=80,
    matters_with={"panzergrenadiers": fields_unit(lambda kind: kind.name == "panzergrenadiers")},
)
ESCORTED = Modifier(RULE.name, 1)

log_modifiers(RULE, RULE.name)


@RULE.on(DUEL)
def _against_assaults(world: World, duel: Duel, _attacker: Entity, defender: Entity, _origin: Place) -> Duel:
    return duel.for_defender(ESCORTED) if _is_escorted(world, defender) else duel


@RULE.on(SHOT)
def _against_close_fire(world: World, check: Check, firer: Entity, target: Entity) -> Check:
    close = world.grid.distance(place_of(world, firer), place_of(world, target)) == 1
    return replace(check, defence=(*check.defence, ESCORTED)) if close and _is_escorted(world, target) else check


def _is_escorted(world: World, unit: Entity) -> bool:
    """Return whether a vehicle has an escort. A concealed one does not count, or the odds would give it away."""
    return not is_infantry(world, unit) and any(
        kind_of(world, escort).name == RULE.name and not world.has(escort, Concealed)
        for escort in neighbours(world, side_of(world, unit), place_of(world, unit))
    )
