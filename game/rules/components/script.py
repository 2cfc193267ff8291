"""The components that a map's events and exits leave behind, and that outlast the battle or reach its result."""

from game.rules.registry import NOBODY, PUBLIC, Viewpoint, component
from game.scenario.script import MapEvent


@component("secret_events", visible=NOBODY)
class SecretEvents:
    """The events that are kept from the sides, whole. Each takes the place of any in the script with its id."""

    events: tuple[MapEvent, ...]


def _mask_flags(flags: "Flags", _: Viewpoint) -> "Flags | None":
    return Flags(flags.public) if flags.public else None


@component("flags", visible=_mask_flags)
class Flags:
    """The flags that are set."""

    public: tuple[str, ...] = ()
    """Those that an event in the briefing names."""
    secret: tuple[str, ...] = ()


@component("withdrawn", visible=PUBLIC)
class Withdrawn:
    """The unit is off the board for good, and is no loss. Its `Strength` is 0, as a destroyed unit's is."""

    steps: int
    """Those that it had as it left, or 0 if it was hidden."""
    by_exit: bool = True
    """False if an event removed it."""
