"""Who could attack whom with one order.

Each attacker is given the order in a copy of the world, and the rules list and preview its attacks. It starts from
where it stands now. Cards, collapsing buildings and units that the viewer cannot name are left out.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.board.grid import Aim
from game.board.places import Place, has, members
from game.rules import dispatch
from game.rules.action_list import ActionList
from game.rules.actions import AREA_ATTACKS, ATTACKS, Action
from game.rules.checks import Check, Duel
from game.rules.components.battle import Activation, Clock, PendingRetreat, Phase, Question
from game.rules.components.units import BLUFF, Concealed, Position, Rolling, Spent, Token
from game.rules.dice import Dice
from game.rules.dispatch import legal_actions, plan
from game.rules.hooks import BEFORE_SAFE_MOVE, FIRES_AFTER_MOVING
from game.rules.previews import revealed_at
from game.rules.queries import clock, id_of, is_unknown, named_place, place_of, roster, side_of, units_in
from game.rules.snapshots import Entity
from game.rules.systems.combat.fire import shot
from game.rules.systems.concealment import why_no_hideout
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.sight import line_to_unit
from game.rules.systems.turn import clear_turn, note_submerged, remove_markers
from game.rules.world import BATTLE, World

_HARMLESS_DICE = (1,) * 100
"""On a 1, mines miss and nothing bogs down or routs."""


MOVE_AND_FIRE = "move_and_fire"


class Threat(NamedTuple):
    """One unit's best attack of one kind on another."""

    attacker: str
    target: str
    attack: str
    """Its verb, or `MOVE_AND_FIRE`."""
    origin: Place
    """Where the attack is made from."""
    roll: Check | Duel
    chance: Fraction
    """Of a hit or better, or of winning an assault. A shell's allows for drift."""
    next_turn: bool = False
    """The attacker can do no harm before then, when smoke, cards and a Suppressed marker will have gone."""


class Exposure(NamedTuple):
    """Who sees a unit, and who threatens it."""

    seen_by: tuple[str, ...]
    """The enemies with a line to the unit, concealed ones included."""
    threats: tuple[Threat, ...]
    """The soonest first, and then the likeliest. A concealed unit is taken to have been spotted."""
    could_hide: bool
    """Whether it would stay unspotted there, if concealed."""


def watchers(world: World, unit: Entity, place: Place) -> tuple[str, ...]:
    """Return the enemies that would have a line to the unit if it stood there."""
    return _seen_by(revealed_at(world, unit, place), unit)


def exposure(world: World, unit: Entity) -> Exposure:
    """Return what threatens a unit where it stands."""
    place = place_of(world, unit)
    return _exposure(revealed_at(world, unit, place), unit, could_hide=why_no_hideout(world, unit, place) is None)


def exposure_after(world: World, move: Action) -> Exposure:
    """Return what would threaten a unit once a legal move, retreat or deployment had brought it to its target."""
    trial, unit, place = _after(world, move)
    return _exposure(revealed_at(trial, unit, place), unit, could_hide=why_no_hideout(world, unit, place) is None)


def threats_after(world: World, move: Action) -> tuple[Threat, ...]:
    """Return the attacks that a unit could make once a legal move, retreat or deployment had brought it there."""
    trial, unit, place = _after(world, move)
    moved = revealed_at(trial, unit, place)
    if move.conceal:
        moved.set(unit, Concealed())
    return threats_from(moved, unit)


def threats_from(world: World, attacker: Entity) -> tuple[Threat, ...]:
    """Return the attacks that a unit could make on revealed enemies, the soonest and likeliest first."""
    occupancy = world.occupancy
    enemies = units_in(world, occupancy.of[side_of(world, attacker).enemy])
    return _threats(world, [attacker], [enemy for enemy in enemies if not world.has(enemy, Concealed)])


def worst_threats(threats: Iterable[Threat]) -> list[Threat]:
    """Keep the first threat between each pair of units."""
    first: dict[tuple[str, str], Threat] = {}
    for threat in threats:
        first.setdefault((threat.attacker, threat.target), threat)
    return list(first.values())


def _after(world: World, move: Action) -> tuple[World, Entity, Place]:
    """Return a copy of the world in which a move has been made without mishap, the unit, and its target."""
    trial = world.copy()
    trial.dice = Dice(0, _HARMLESS_DICE)
    BEFORE_SAFE_MOVE.notify(trial)
    plan(trial, move).carry_out()
    return trial, roster(world)[move.unit or ""], named_place(world, move.target)


def _seen_by(world: World, unit: Entity) -> tuple[str, ...]:
    place = place_of(world, unit)
    enemies = units_in(world, world.ground.sight.among(place, world.occupancy.of[side_of(world, unit).enemy]))
    return tuple(
        id_of(world, enemy)
        for enemy in enemies
        if line_to_unit(world, place_of(world, enemy), place).blocked_at is None
    )


def _exposure(world: World, unit: Entity, *, could_hide: bool) -> Exposure:
    enemies = units_in(world, world.occupancy.of[side_of(world, unit).enemy])
    return Exposure(_seen_by(world, unit), _threats(world, enemies, [unit]), could_hide)


def _threats(world: World, attackers: list[Entity], targets: list[Entity]) -> tuple[Threat, ...]:
    now, later = world.copy(), world.copy()
    remove_markers(later)
    clear_turn(later)
    later.drop_all(Rolling)
    note_submerged(later)
    found: list[Threat] = []
    for attacker in attackers:
        if is_unknown(world, attacker):
            continue
        soon = list(_attacks(now, attacker, targets)) if _may_attack_this_turn(world, attacker) else []
        in_danger = {threat.target for threat in soon if threat.chance}
        others = [target for target in targets if id_of(world, target) not in in_danger]
        found += [threat for threat in soon if threat.target in in_danger]
        found += [threat._replace(next_turn=True) for threat in _attacks(later, attacker, others)] if others else []
    return tuple(sorted(found, key=lambda threat: (not threat.chance, threat.next_turn, -threat.chance)))


def _may_attack_this_turn(world: World, unit: Entity) -> bool:
    phase, token = clock(world).phase, world.find(unit, Token)
    if phase is Phase.ACTIVATION:
        return token is not None and token.value != BLUFF and not world.has(unit, Spent)
    return phase is not Phase.SUPPLY


def _attacks(trial: World, attacker: Entity, targets: list[Entity]) -> Iterator[Threat]:
    """Yield the best attack of each kind on each target. The trial is left with that attacker to act."""
    trial.drop_all(PendingRetreat, Question)
    trial.set(BATTLE, Clock(clock(trial).turn, Phase.ACTIVATION, side_of(trial, attacker)))
    trial.set(BATTLE, Activation(attacker))
    actions = legal_actions(trial)
    for target in targets:
        best: dict[str, Threat] = {}
        for threat in (
            *_direct_attacks(trial, attacker, target, actions),
            *_shots_on_the_move(trial, attacker, target),
            *_blasts(trial, attacker, target, actions),
        ):
            if threat.attack not in best or threat.chance > best[threat.attack].chance:
                best[threat.attack] = threat
        yield from best.values()


def _direct_attacks(trial: World, attacker: Entity, target: Entity, actions: ActionList) -> Iterator[Threat]:
    names = id_of(trial, attacker), id_of(trial, target)
    for action in actions.where(*ATTACKS, target=names[1]):
        preview = dispatch.preview(trial, action)
        trail = [place_of(trial, attacker), *(trial.grid.place_named(leg.to) for leg in preview.route)]
        origin = trail[-2] if trail[-1] == place_of(trial, target) else trail[-1]
        if preview.check:
            yield Threat(*names, action.verb, origin, preview.check, _hits(preview.check))
        elif preview.duel:
            yield Threat(*names, action.verb, origin, preview.duel, preview.odds["win"])


def _shots_on_the_move(trial: World, attacker: Entity, target: Entity) -> Iterator[Threat]:
    """Yield the shots that the attacker could take after moving, from the nearest squares first."""
    if not FIRES_AFTER_MOVING.apply(trial, False, attacker):
        return
    start = place_of(trial, attacker)
    squares = trial.ground.sight.among(place_of(trial, target), Reach(mover_for(trial, attacker)).destinations)
    if not squares:
        return
    moved = revealed_at(trial, attacker, start)
    moved.set(attacker, Rolling())
    for origin in sorted(members(squares), key=lambda square: trial.grid.distance(start, square)):
        moved.set(attacker, Position(origin))
        if isinstance(check := shot(moved, attacker, target), Check):
            yield Threat(id_of(trial, attacker), check.target, MOVE_AND_FIRE, origin, check, _hits(check))


def _blasts(trial: World, attacker: Entity, target: Entity, actions: ActionList) -> Iterator[Threat]:
    names, origin, place = (
        (id_of(trial, attacker), id_of(trial, target)),
        place_of(trial, attacker),
        place_of(trial, target),
    )
    for action in actions.where(*AREA_ATTACKS).at_corners_of(trial.ground.within(place, 1)):
        if not _may_cover(trial, action, place):
            continue
        preview = dispatch.preview(trial, action)
        for check in preview.caught:
            if check.target == names[1]:
                yield Threat(*names, action.verb, origin, check, preview.chance_caught(names[1]) * _hits(check))


def _may_cover(trial: World, throw: Action, place: Place) -> bool:
    aim = trial.grid.read(throw.target or "")
    return not isinstance(aim, Aim) or has(trial.ground.sight.shell_burst[aim], place)


def _hits(check: Check) -> Fraction:
    return 1 - check.odds["miss"]
