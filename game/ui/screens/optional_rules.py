"""The screen that chooses the optional rules for a new game."""

from collections.abc import Iterable
from functools import partial

from game.content.library import Library
from game.rules.feature import OPTIONS
from game.rules.optional_rules import lacks, offered_rules
from game.scenario.scenario import Scenario
from game.text import say
from game.text.names import listed
from game.ui.kit import Anchor, Button, Child, GridLayout, Label, Panel, Scroll, Spacer, Toggle, Widget, Window, theme
from game.ui.screens.page import Page, main_button
from game.ui.screens.rules import RulesScreen


class RuleChoice:
    """The rules added to one battle's own. None is ever on without those that it needs."""

    def __init__(self, scenario: Scenario, library: Library) -> None:
        self.scenario, self.library, self.offered = scenario, library, offered_rules(scenario, library)
        self.added: list[str] = []

    def switch(self, rule: str, on: bool) -> None:
        if on:
            wanted = {*self.added, rule, *OPTIONS[rule].needs_rules}
        else:
            wanted = {other for other in self.added if rule not in (other, *OPTIONS[other].needs_rules)}
        self.added = [name for name in self.offered if name in wanted]

    @property
    def summary(self) -> str:
        parts = (("own", self.scenario.terms.rules), ("added", self.added))
        sentences = [say(f"options.screen.{key}", rules=rule_names(rules)) for key, rules in parts if rules]
        return " ".join(sentences) or say("options.screen.none")


class OptionalRulesScreen(Page):
    """A switch for each optional rule, grouped by its source."""

    shade = 0.4

    def __init__(self, window: Window, choice: RuleChoice) -> None:
        super().__init__(window)
        self._choice = choice

    def build(self) -> Widget:
        offered, own = self._choice.offered, self._choice.scenario.terms.rules
        parts: list[Child] = []
        for source in dict.fromkeys(OPTIONS[rule].source for rule in offered):
            toggles = [self._offer(rule) for rule in offered if OPTIONS[rule].source == source]
            parts += _group(f"options.sources.{source}", toggles)
        parts += _group("options.screen.own_heading", [_fixed(rule, _line(rule), on=True) for rule in own])
        rest = [_fixed(rule, self._why_not(rule), on=False) for rule in OPTIONS if rule not in (*offered, *own)]
        parts += _group("options.screen.unavailable_heading", rest)
        body = Anchor(Panel(Scroll(*parts, gap=6, id="rules"), look=theme.GLASS, pad=(20, 14)), x="stretch")
        buttons = [
            Button(
                say("options.screen.clear"),
                self._choice.added.clear,
                enabled=bool(self._choice.added),
                why_disabled=say("disabled.no_rules_added"),
                id="clear",
            ),
            None if self.narrow else Button(say("options.screen.manual"), self._read_the_rules, id="manual"),
            Spacer(),
            main_button(say("options.screen.done"), self.close),
        ]
        return self.framed(say("options.screen.title"), body, buttons=buttons, width=1240)

    def _offer(self, rule: str) -> Widget:
        choice = self._choice
        needed = [other for other in OPTIONS[rule].needs_rules if other in choice.offered]
        note = f"{_line(rule)} {say('options.screen.brings', rules=rule_names(needed))}" if needed else _line(rule)
        return Toggle(rule_names([rule]), rule in choice.added, partial(choice.switch, rule), note=note, id=rule)

    def _why_not(self, rule: str) -> str:
        feature = lacks(self._choice.scenario, self._choice.library, rule)[0]
        return say("options.screen.needs_feature", feature=say(f"options.features.{feature}"))

    def _read_the_rules(self) -> None:
        self.window.push(RulesScreen(self.window, next(reversed(self._choice.added), next(iter(OPTIONS)))))


def rule_names(rules: Iterable[str]) -> str:
    return listed(say(f"options.rules.{rule}.name") for rule in rules)


def _line(rule: str) -> str:
    return say(f"options.rules.{rule}.text")


def _fixed(rule: str, note: str, *, on: bool) -> Widget:
    why = say("disabled.own_rule") if on else f"{_line(rule)} {note}"
    return Toggle(rule_names([rule]), on, lambda _: None, note=note, enabled=False, why_disabled=why, id=rule)


def _group(heading: str, toggles: list[Widget]) -> list[Child]:
    return [Label(say(heading), theme.CAPTION), GridLayout(*toggles, cell=215, gap=0)] if toggles else []
