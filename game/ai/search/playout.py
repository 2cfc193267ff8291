"""Playing a guessed world on to the end of its turn, quickly, and judging how it came out."""

from collections.abc import Hashable

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.forecast import chance_of_winning, chance_on_points, chances
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.tactics.attacks import assaults
from game.ai.tactics.moves import open_move, staying
from game.ai.tactics.repertoire import fire_of_any_kind, is_rolling, retreat
from game.board.places import Place, PlaceSet, first, has, just, members
from game.content.sides import Side
from game.rules.actions import DONE, Action, Verb
from game.rules.components.battle import PendingRetreat, Phase, Result
from game.rules.dice import Dice
from game.rules.lookup import clock, side_to_act
from game.rules.systems.acting import active_unit, units_to_act
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.setting_out import mover_for
from game.rules.verbs import perform
from game.rules.world import BATTLE, World

_HASTY = Doctrine(caution=0, keenness=0, forestalling=6, leadership=10, plans_for_hatches=False)

# Work is counted in actions played. Choosing one, or judging a position, takes about this many times as long.
_CHOOSING = 4
_JUDGING = 4


class Playouts:
    """For one guess. Different dice often lead to the same position, so what was decided there is remembered."""

    def __init__(self, world: World, side: Side) -> None:
        self._world, self._side = world, side
        self._choices: dict[Hashable, Action] = {}
        self._verdicts: dict[Hashable, float] = {}
        self.work = 0

    def after(self, actions: tuple[Action, ...], luck: int, die: int) -> float:
        """This side's chance of winning after those actions, whose first roll is `die`, and the rest of the turn."""
        world = self._world.copy()
        world.dice = Dice(luck, (die,))
        for action in actions:
            perform(world, action)
            self.work += 1
        while clock(world).phase is Phase.ORDERS:
            perform(world, DONE)
        while clock(world).phase is Phase.ACTIVATION:
            # Each unit has its own dice, so that the actions being compared meet the same luck afterwards.
            unit = active_unit(world)
            world.dice = Dice(luck * 1000 + (unit or 0))
            position = unit, _fingerprint(world)
            if position not in self._choices:
                self._choices[position] = _hasty_choice(world)
                self.work += _CHOOSING
            perform(world, self._choices[position])
            self.work += 1
        if (ending := _fingerprint(world)) not in self._verdicts:
            self._verdicts[ending] = self._verdict(world)
            self.work += _JUDGING
        return self._verdicts[ending]

    def _verdict(self, world: World) -> float:
        at_the_detonator = None
        while clock(world).phase is Phase.SUPPLY:
            situation = Situation(world, clock(world).side, _HASTY)
            if situation.detonator is not None and situation.detonator in _places_of_the_unspent(situation):
                at_the_detonator = situation.side
            _walk_on_to_objectives(situation)
            perform(world, DONE)
        chance = _chance(Situation(world, self._side, _HASTY))
        # Whoever has the detonator turns its defeats into draws.
        return chance if at_the_detonator is None else (chance + (at_the_detonator is self._side)) / 2


def _chance(situation: Situation) -> float:
    if result := situation.world.find(BATTLE, Result):
        return 0.5 if result.winner is None else result.winner is situation.side
    return chance_on_points(situation) if situation.by_points else chance_of_winning(chances(situation))


def _places_of_the_unspent(situation: Situation) -> list[Place | None]:
    return [situation.by_entity[unit].place for unit in units_to_act(situation.world)]


def _fingerprint(world: World) -> Hashable:
    """Everything that an action can change and that bears on what is legal next."""
    return tuple(tuple(components.values()) for components in world.snapshot().values())


def _hasty_choice(world: World) -> Action:
    side, unit = side_to_act(world), active_unit(world)
    assert side is not None
    assert unit is not None
    appraisal = Appraisal(world, side, _HASTY)
    if world.has(BATTLE, PendingRetreat):
        return retreat(appraisal).action
    stance = appraisal.stances[appraisal.by_entity[unit]]
    options, friend = fire_of_any_kind(stance), stance.friend
    if not is_rolling(stance):
        options += assaults(stance)
        if not options or _could_reach(appraisal, friend, appraisal.prizes & ~world.occupancy.taken):
            options += filter(None, [open_move(stance, activated=True)])
    return max([staying(stance), *options], key=lambda option: option.worth).action


def _could_reach(situation: Situation, friend: Trooper, squares: PlaceSet) -> bool:
    """If nobody stood in its way."""
    return friend.on_foot and bool(squares and squares & situation.reach_of(friend))


def _walk_on_to_objectives(situation: Situation) -> None:
    """The part of supply that decides control: on to each empty objective, or failing that beside it."""
    world, zone = situation.world, situation.survey.ground.links.zone
    for square in members(situation.prizes):
        occupancy = world.occupancy
        if has(occupancy.steady_infantry, square):
            continue
        wanted = just(square) if not has(occupancy.taken, square) else zone[square]
        for unit in units_to_act(world):
            friend = situation.by_entity[unit]
            free = _could_reach(situation, friend, wanted) and not has(situation.prizes, friend.at)
            if free and (reached := wanted & Reach(mover_for(world, unit)).destinations):
                perform(world, Action(Verb.MOVE, friend.id, world.grid.name(first(reached))))
                break
