"""The limits on German losses, in the briefing."""

from collections.abc import Iterator

from game.features.options.butchers_bill.rules import RULE
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import FURTHER_TERMS


@RULE.on(FURTHER_TERMS)
def _list_the_limits(view: View) -> Iterator[str]:
    limits = {"light_losses": view.terms.light_losses, "heavy_losses": view.terms.heavy_losses}
    return (say(f"options.terms.{name}", count=steps) for name, steps in limits.items() if steps is not None)
