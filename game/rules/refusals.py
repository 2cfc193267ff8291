"""Why an action is not allowed."""

from typing import TypeVar

from game.text import say, sentence
from game.text.names import in_words

Allowed = TypeVar("Allowed")


class Refusal:
    """Why an action is illegal. `rule` is a rule's code, or None if the action names what does not exist."""

    __slots__ = ("details", "reason", "rule")

    def __init__(self, rule: str | None, reason: str, /, **details: object) -> None:
        self.rule = rule
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        why = sentence(f"refusals.{self.reason}", **in_words(self.details))
        return why if self.rule is None else say("refusals.with_rule", why=why, rule=self.rule)

    def __repr__(self) -> str:
        return f"<Refusal {self.rule} {self.reason} {self.details}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


class IllegalAction(ValueError):
    """The rules forbid the action. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class UnreadableAction(IllegalAction):
    """The text is not an action in any position."""


def illegal(rule: str | None, reason: str, /, **details: object) -> IllegalAction:
    """Return the error for a refusal, whose `reason` is worded in refusals.toml."""
    return IllegalAction(Refusal(rule, reason, **details))


def require(answer: Allowed | Refusal) -> Allowed:
    """Return the answer, or raise it if it is a refusal."""
    if isinstance(answer, Refusal):
        raise IllegalAction(answer)
    return answer
