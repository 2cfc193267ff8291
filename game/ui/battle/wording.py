"""Small pieces of wording that the board and the panels share."""

from fractions import Fraction

from game.rules.checks import Check
from game.rules.dice import FACES
from game.rules.feature import OPTIONS
from game.rules.queries import id_of
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import capital, has_text, say
from game.text.names import short_unit_name, spaced


def say_or(key: str, default: str, /, **fields: object) -> str:
    """Return the text under a key, or the default for a feature that brings no such words."""
    return say(key, **fields) if has_text(key) or has_text(f"{key}.one") else default


def verb_title(verb: str) -> str:
    """Return the heading for actions of a verb."""
    return say_or(f"battle.forecast.titles.{verb}", capital(spaced(verb)))


def percent(chance: Fraction) -> str:
    """Return a chance as a percentage. Only the impossible reads 0%, and only the certain 100%."""
    figure = round(chance * 100)
    if figure in (0, 100) and 0 < chance < 1:
        return say("battle.odds.almost_always" if figure else "battle.odds.almost_never")
    return say("battle.odds.percent", figure=figure)


def needed(check: Check) -> str:
    """Return the die that a check needs, such as `4+`, or a word where none will do."""
    return say("battle.odds.needs", die=check.needs) if check.needs <= max(FACES) else say("battle.odds.hopeless")


def unit_title(unit: UnitSheet) -> str:
    """Return a unit's name without its side, such as `Rifle squad 7`."""
    return capital(short_unit_name(unit.side, unit.kind.name if unit.kind else None, unit.id))


def marks_in_force(view: View, unit: UnitSheet) -> tuple[str, ...]:
    """Return a unit's states, less any that a map gave it for an optional rule that is off."""
    return tuple(mark for mark in unit.marks if mark not in OPTIONS or mark in view.terms.rules)


def square_label(name: str) -> str:
    """Return a place without its level, such as `c4`."""
    return name.partition(":")[2].removesuffix("~")


def units_in_question(view: View) -> list[str]:
    """Return the units that the pending question is about, such as those on the ferry."""
    return [id_of(view.world, unit) for unit in view.question.units] if view.question else []
