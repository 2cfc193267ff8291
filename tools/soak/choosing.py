"""Random actions: legal ones that reach the rarer rules, and stray ones that are mostly illegal."""

from collections.abc import Iterator
from random import Random

from game import Game
from game.board.grid import Quarter
from game.board.places import members
from game.content.sides import Side
from game.features.abilities.medic.rules import HEAL
from game.features.options.command.rules import DRAW
from game.features.options.overrun.rules import OVERRUN
from game.features.scenario.detonator.rules import DETONATE
from game.rules.actions import NOTATIONS, Action, Verb, read_action
from game.rules.feature import OPTIONS
from game.rules.views.view import View
from game.scenario.scenario import WorkKind
from game.text.names import counting_order

_WEIGHTS: dict[str, float] = {
    Verb.MOVE: 6,
    Verb.ORDER: 8,
    Verb.BUY: 8,
    Verb.PRESET: 8,
    Verb.ASSAULT: 5,
    Verb.FIRE: 3,
    Verb.CARD: 1,
}
_WEIGHTS |= {Verb.GRENADE: 4, Verb.DONE: 0.5, Verb.DISCARD: 0.5, DETONATE: 0.5}
_WEIGHTS |= {DRAW: 8, OVERRUN: 5, HEAL: 8}


def random_action(game: Game, rng: Random) -> Action:
    """A verb first, so that a thousand moves do not drown out one shot."""
    actions = game.actions()
    for verb in sorted(sorted(NOTATIONS), key=lambda verb: rng.expovariate(_WEIGHTS.get(verb, 2))):
        if choices := actions.where(verb):
            # What is listed last is rare: a dive, a creep, a grenade into an opening.
            return choices[-1] if rng.random() < 0.25 else rng.choice(choices)
    raise LookupError("the side to act has no action")


def stray_actions(view: View, rng: Random, rounds: int = 2) -> Iterator[Action]:
    """Of every verb, spelt as the action list would spell them."""
    grid, library, side = view.board.grid, view.library, view.to_act
    ids = list(view.units) or ["s1"]
    own = [unit.id for unit in view.units.values() if unit.side is side] or ids

    def near(unit_id: str) -> str:
        place = view.units[unit_id].place if unit_id in view.units else None
        if place is None or rng.random() < 0.2:
            return grid.name(rng.choice([rng.randrange(grid.squares), *members(view.ground.submerged)]))
        return grid.name(rng.choice(list(members(grid.within(place, rng.randint(1, 4))))))

    assert side is not None
    for _ in range(rounds):
        unit = view.active if view.active and rng.random() < 0.9 else rng.choice(own)
        other, card = rng.choice(ids), rng.choice([*view.hand * 8, *library.cards])
        corner, pair = near(unit).rstrip("~"), " ".join(sorted([unit, other], key=counting_order))
        texts = [f"{verb} {unit}" for verb in ("order", "bluff", "disarm", "detonate", "watch")]
        texts += [f"{verb} {unit} {other}" for verb in ("fire", "suppress", "board", "heal")]
        texts += [f"{verb} {unit} {near(unit)}" for verb in ("unload", "breach")] + [f"move {unit} {near(unit)} exit"]
        texts += [f"{verb} {unit} {near(unit)}" for verb in ("move", "move", "deploy", "fire", "grenade", "retreat")]
        texts += [f"{verb} {unit} {near(unit)} conceal" for verb in ("move", "deploy")]
        texts += [f"{verb} {unit} {corner}{rng.choice(list(Quarter))}" for verb in ("grenade", "shell")]
        texts += [f"card {card} {targets}" for targets in ("", unit, other, pair, near(unit), f"{corner}nw")]
        texts += [f"assault {unit} {other} from {near(other)}", f"cast {unit} {rng.choice(['dread', 'calm'])} {other}"]
        texts += [f"fire {unit} {corner}nw", f"discard {card}", f"zone {rng.choice(['west', 'north'])}", "done"]
        texts += [
            f"buy {rng.choice(list(library.catalogue[side]))}",
            f"preset {rng.choice(list(library.presets[side]))}",
        ]
        if view.config.features & {*OPTIONS, "works", "arrivals", "scoring", "strongholds"} - {"occult"}:
            texts += _stray_deeds(view, rng, unit, other, near(unit))
        yield from map(read_action, texts)


def _stray_deeds(view: View, rng: Random, unit: str, other: str, square: str) -> list[str]:
    """Of the optional rules."""
    work, deck = rng.choice(list(WorkKind)), rng.choice(list(view.library.strategy[Side.GERMAN]))
    texts = [f"{verb} {name}" for verb in ("vanish", "ferry", "recall", "absorb") for name in (unit, other)]
    texts += [f"{verb} {unit} {square}" for verb in ("clear", "cautious")]
    texts += [f"place {work} {square}", f"build {unit} {work} {square}", f"overrun {unit} {other}"]
    texts += [f"card {card} {arrival.name}" for card in view.hand[-1:] for arrival in view.board.arrivals]
    return [*texts, f"draw {deck}", f"strafe {rng.randrange(6)}"]
