"""The forward model: a guessed position reduced to what each unit could do this turn, and the playing out of plans."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.search.batch import DICE_EACH, NOBODY, Floats, Ints, RolloutBatch, UnitTable
from game.ai.search.effects import (
    NO_EFFECT,
    AttackedSquare,
    Charge,
    ModelEffect,
    StartWatching,
    Strike,
    Walk,
    WatchShot,
    Withdrawal,
    duel_table,
)
from game.ai.search.evaluator import Evaluator
from game.ai.tactics.activation import attacks
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.moves import best_move, staying
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, size
from game.content.units import UnitClass
from game.features.abilities.flame.rules import Flame
from game.features.abilities.watch.ai import watch_shot
from game.features.abilities.watch.rules import WATCH, Watch, Watching, watches_of
from game.rules.actions import Verb
from game.rules.checks import Check, Duel, Stakes, total
from game.rules.components.units import Assault, Position
from game.rules.mover import Route
from game.rules.queries import id_of
from game.rules.systems.combat.approaches import approaches
from game.rules.systems.combat.grenades import GRENADE
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.orders import numbered_tokens
from game.rules.systems.sight import line_to_unit
from game.rules.world import World

_ATTACKS_KEPT = 4
_LAST_RESORT = 0.01
"""Taken off an imagined action, so that doing nothing beats it in the rollouts where it has no target."""
_ONE_ROW = np.arange(1)


class ModelAction(NamedTuple):
    """One thing that a piece could do with its token."""

    effect: ModelEffect
    extra_value: float
    """The rest of its value, as judged beforehand: the square that it ends on, a lamp, a grenade spent."""
    material: float = 0.0
    """How much of that is harm that a watch should do, or that markers should spare."""


class ForwardModel:
    """Plays the rest of a turn. This side's actions come from what it knows, and the enemy's from the guess."""

    def __init__(self, ours: Analysis, guess: World, earlier: "ForwardModel | None" = None) -> None:
        """Build the model, sharing with an `earlier` one of another guess the actions of units that are not hidden."""
        self.ours, self._theirs = ours, Analysis(guess, ours.side.enemy, ours.weights)
        self.table = UnitTable(ours, self._theirs)
        self.enemy_tokens = numbered_tokens(guess, ours.side.enemy)
        self.evaluator = Evaluator(ours, self._theirs, self.table)
        watches = (watch for side in (self.ours, self._theirs) for watch in watches_of(side.world, side.side))
        self._watches = {
            self.table.piece_of[id_of(guess, watch.watcher)]: watch
            for watch in watches
            if guess.has(watch.watcher, Position)
        }
        self._start = self.new_batch(np.zeros((1, 1, 1)))
        self._earlier = {piece: earlier for piece, unit in self.table.units.items() if ours.by_id[unit.id].known}
        self._walks: dict[int, list[Walk]] = {piece: self._walks_of(piece) for piece in self.table.units}
        self._baseline: Memo[int, float] = Memo(self._value_without_a_token)
        self.actions: Memo[int, list[ModelAction]] = Memo(self._actions)

    def luck(self, rng: np.random.Generator, rollouts: int) -> Floats:
        return rng.random((len(self.table.sign), DICE_EACH, rollouts))

    def new_batch(self, luck: Floats) -> RolloutBatch:
        batch = RolloutBatch(self.table, self.ours.key_squares, luck)
        batch.watching[list(self._watches)] = True
        return batch

    def token_gain(self, piece: int) -> float:
        """Return what a piece gains from a token, as things stand."""
        return max(self._gain(piece, effect) + extra for effect, extra, _ in self.actions[piece])

    def action_for(self, piece: int, candidate: Candidate) -> ModelAction:
        effect = effect_of(self._agent(piece), candidate)
        rest = candidate.value - self._gain(piece, effect)
        is_indirect = isinstance(effect, StartWatching) or (isinstance(effect, Strike) and effect.suppresses)
        material = rest - self._agent(piece).current_value if is_indirect else 0.0
        return ModelAction(effect, rest - self._baseline[piece], material)

    def apply(self, batch: RolloutBatch, piece: int, action: ModelAction, rows: Ints) -> None:
        action.effect.carry_out(batch, piece, rows)
        batch.acted[piece, rows] = True
        if self.table.sign[piece] > 0:
            batch.extra_value[rows] += action.extra_value - action.material
            batch.extra_material[rows] += action.material

    def play_out(self, batch: RolloutBatch, activations: list[Ints]) -> Floats:
        """Return the value of each rollout after supply. Each activation gives the piece that acts in each rollout."""
        for actors in activations:
            for piece in np.flatnonzero(np.bincount(actors[actors != NOBODY])).tolist():
                self._activate(batch, piece, np.flatnonzero((actors == piece) & (batch.steps[piece] > 0)))
        for piece, unit in self.table.units.items():
            batch.acted[piece] |= unit.has_had_its_turn
        self._supply(batch)
        return self.evaluator.values(batch)

    def _activate(self, batch: RolloutBatch, piece: int, rows: Ints) -> None:
        actions = self.actions[piece]
        choices = np.argmax([effect.expected_gain(batch, piece, rows) + extra for effect, extra, _ in actions], axis=0)
        for choice in np.flatnonzero(np.bincount(choices)).tolist():
            self.apply(batch, piece, actions[choice], rows[choices == choice])

    def _supply(self, batch: RolloutBatch) -> None:
        """Play the part that decides control: each side in turn walks on to empty key squares, its sturdiest first."""
        table, leader = self.table, 1 if self.ours.has_the_initiative else -1
        for piece in sorted(self._walks, key=lambda piece: (table.sign[piece] != leader, -table.steps[piece])):
            for walk in self._walks[piece]:
                rows = np.flatnonzero(~batch.acted[piece] & (batch.steps[piece] > 0))
                rows = rows[walk.is_open(batch, piece, rows)]
                walk.carry_out(batch, piece, rows)
                batch.acted[piece, rows] = True

    def _agent(self, piece: int) -> Agent:
        return (self.ours if self.table.sign[piece] > 0 else self._theirs).agents[self.table.units[piece]]

    def _gain(self, piece: int, effect: ModelEffect) -> float:
        return 0.0 if effect is NO_EFFECT else float(effect.expected_gain(self._start, piece, _ONE_ROW)[0])

    def _walks_of(self, piece: int) -> list[Walk]:
        earlier = self._earlier.get(piece)
        return earlier._walks[piece] if earlier else list(self._new_walks(piece))

    def _new_walks(self, piece: int) -> Iterator[Walk]:
        for walk, route in _walks(self._agent(piece)):
            yield walk._replace(under_fire=tuple(self._shots_on(piece, route)))

    def _shots_on(self, walker: int, route: Route) -> Iterator[WatchShot]:
        """Yield the first shot on a route of each enemy that watches, or may yet."""
        table, target = self.table, self.table.units[walker]
        for piece, unit in table.units.items():
            if unit.side is target.side or unit.is_decoy or (piece not in self._watches and unit.has_had_its_turn):
                continue
            analysis, watch = self._agent(piece).analysis, self._watches.get(piece) or Watch(unit.entity, Watching())
            for link in route:
                if roll := watch_shot(analysis, watch, analysis.by_id[target.id], link.to):
                    yield WatchShot(piece, *roll, on_arrival=link is route[-1])
                    break

    def _value_without_a_token(self, piece: int) -> float:
        """Return the value of its supply move, leaving out any key square that it would take, which rollouts count."""
        if earlier := self._earlier.get(piece):
            return earlier._baseline[piece]
        agent = self._agent(piece)
        moves = filter(None, (staying(agent), best_move(agent, activated=False)))
        return max(move.value - self._gain(piece, effect_of(agent, move)) for move in moves)

    def _actions(self, piece: int) -> list[ModelAction]:
        if earlier := self._earlier.get(piece):
            return earlier.actions[piece]
        agent, baseline = self._agent(piece), self._baseline[piece]
        if agent.friend.is_decoy:
            return [ModelAction(NO_EFFECT, 0.0)]  # Its token can only be the bluff.
        candidates = [*shortlist(attacks(agent), agent), *filter(None, [best_move(agent, activated=True)])]
        actions = [ModelAction(NO_EFFECT, 0.0), *(self.action_for(piece, each) for each in candidates)]
        for effect in (*self._walks[piece], *_counterattacks(agent)):
            actions.append(ModelAction(effect, min(0, _end_square_value(agent, effect) - baseline) - _LAST_RESORT))
        return actions


def shortlist(candidates: list[Candidate], agent: Agent) -> list[Candidate]:
    """Return the best few, with one way into each assault, and every attack on the holder of a key square."""
    analysis, kept = agent.analysis, dict[object, Candidate]()
    for candidate in sorted(candidates, key=lambda candidate: candidate.value, reverse=True):
        action = candidate.action
        target = analysis.by_id.get(action.target or "")
        if len(kept) < _ATTACKS_KEPT or (target and has(analysis.key_squares, target.at)):
            kept.setdefault((action.verb, action.unit, action.target), candidate)
    return list(kept.values())


def effect_of(agent: Agent, candidate: Candidate) -> ModelEffect:
    """Return a candidate's effect in the model, which is `NO_EFFECT` for an action that is not modelled."""
    analysis, friend, action, roll = agent.analysis, agent.friend, candidate.action, candidate.roll
    if action.verb == WATCH:
        return StartWatching()
    if action.verb == Verb.GRENADE:
        return _blast(agent, candidate.area)
    if action.verb == Verb.MOVE and (place := analysis.grid.place_named(action.target or "")) != friend.place:
        if friend.on_foot and has(analysis.key_squares, place):
            return Walk(place, analysis.hold_values.get(place, 0), spare_points=0)
        if has(analysis.key_squares, friend.at):
            return Withdrawal()
    if roll is None:
        return NO_EFFECT
    target = analysis.by_id[action.target or ""]
    if isinstance(roll, Check):
        square = _square(
            analysis, target.at, total(roll.modifiers), total(roll.defence) - analysis.rolls.defence[target]
        )
        burns, suppresses = friend.can(Flame), roll.stakes is Stakes.MARKERS
        return Strike((square,), suppresses=suppresses, burns=burns, rerolls=roll.reroll)
    cover = total(roll.defender.modifiers) - analysis.rolls.resistance[target][1] if roll.defender else 0
    return _charge(agent, _square(analysis, target.at, total(roll.attacker.modifiers), cover), roll)


def _end_square_value(agent: Agent, effect: Strike | Charge | Walk) -> float:
    """Return the value of the square that a unit ends on, leaving out any key square that it takes."""
    home = agent.friend.at
    place = home if isinstance(effect, Strike) else effect.place if isinstance(effect, Walk) else effect.square.place
    return agent.value[place] - agent.analysis.hold_values.get(place, 0) * (place != home)


def _walks(agent: Agent) -> Iterator[tuple[Walk, Route]]:
    """Yield a walk, and its route, to each key square that the unit could reach if that square were cleared."""
    analysis, friend = agent.analysis, agent.friend
    if not friend.on_foot or has(analysis.key_squares, friend.at):
        return
    for square in members(analysis.key_squares & analysis.reach_of(friend)):
        mover, others = mover_for(analysis.world, friend.entity), ~just(square)
        reach = Reach(mover._replace(barred=mover.barred & others, guards=mover.guards & others))
        if has(reach.places, square):
            walk = Walk(square, analysis.hold_values.get(square, 0), mover.points - reach.cost_to(square))
            yield walk, reach.route_to(square)


def _counterattacks(agent: Agent) -> Iterator[Strike | Charge]:
    """Yield the unit's attacks on each key square that the enemy does not stand on yet."""
    analysis, friend, world, rolls = agent.analysis, agent.friend, agent.analysis.world, agent.analysis.rolls
    home, strength = friend.at, rolls.assault_bonus(friend, UnitClass.INFANTRY, friend.concealed)
    assault_reach = analysis.reach_of(friend) if friend.can(Assault) else NOWHERE
    for place in members(analysis.key_squares & ~world.occupancy.of[friend.side.enemy]):
        in_reach = has(assault_reach, place) and (
            place == home or approaches(mover_for(world, friend.entity), just(place))
        )
        if in_reach and strength is not None:
            yield _charge(agent, _square(analysis, place, strength, rolls.cover_from(home, place)))
        if place == home:
            continue
        in_sight = world.ground.sight.among(home, just(place)) and line_to_unit(world, home, place).blocked_at is None
        if (
            in_sight
            and (bonus := rolls.shot_bonus(friend, home, UnitClass.INFANTRY, place, friend.concealed)) is not None
        ):
            square = _square(analysis, place, bonus, rolls.shot_cover(friend, home, place))
            yield Strike((square,), burns=friend.can(Flame))
        if friend.grenades and (areas := [area for area in analysis.terrain.throws[home] if has(area, place)]):
            own = world.occupancy.of[friend.side]
            yield _blast(agent, min(areas, key=lambda area: (size(area & own), area)))


def _charge(agent: Agent, square: AttackedSquare, duel: Duel | None = None) -> Charge:
    analysis, home = agent.analysis, agent.friend.at
    return Charge(square, duel_table(analysis.rolls, duel), home != square.place and has(analysis.key_squares, home))


def _blast(agent: Agent, area: PlaceSet) -> Strike:
    analysis, bonus = agent.analysis, agent.analysis.rolls.blast_bonus[agent.friend]
    occupancy, rolls, squares = analysis.world.occupancy, analysis.rolls, []
    for unit in analysis.standing_in(area & ~occupancy.concealed):
        if roll := rolls.blast(GRENADE, unit, unit.at):
            squares.append(_square(analysis, unit.at, roll[0] + bonus, roll[1] - rolls.defence[unit]))
    for place in members(area & analysis.key_squares & ~occupancy.taken):
        squares.append(_square(analysis, place, (GRENADE.infantry or 0) + bonus, rolls.cover_from(place, place)))
    return Strike(tuple(squares), aimed=False)


def _square(analysis: Analysis, place: Place, bonus: int, cover: int) -> AttackedSquare:
    return AttackedSquare(place, bonus, cover, analysis.hold_values.get(place, 0) * has(analysis.key_squares, place))
