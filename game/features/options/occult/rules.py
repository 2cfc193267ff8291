"""Mystics may be recruited (W7)."""

from game.rules.feature import OptionalRule
from game.rules.optional_rules import fields_unit

RULE = OptionalRule(
    "occult",
    source="heroes_system",
    number=10,
    matters_with={"mystics": fields_unit(lambda kind: "caster" in kind.abilities)},
)
