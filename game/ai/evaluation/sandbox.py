"""Asking the rules about what has not happened: a unit somewhere else, the next turn, an activation still to come."""

from dataclasses import replace

from game.ai.evaluation.units import ASSUMED_TYPE, UnitInfo
from game.board.places import Place
from game.rules.components.battle import Activation, Phase
from game.rules.components.units import Concealed, Position, Rolling
from game.rules.lookup import clock, is_unknown
from game.rules.systems.setup.muster import identity
from game.rules.systems.turn import clear_turn, remove_markers
from game.rules.world import BATTLE, World


class Sandbox:
    """A scratch copy of a world, in which nobody is concealed and unknown units are of `ASSUMED_TYPE`."""

    def __init__(self, world: World, *, next_turn: bool = False) -> None:
        self._world = trial = world.copy()
        self._moved: UnitInfo | None = None
        if unknown := [unit for unit in world.holders(Concealed) if is_unknown(world, unit)]:
            library = world.setting.library
            library = replace(library, kinds=library.kinds | {ASSUMED_TYPE.name: ASSUMED_TYPE})
            trial.setting = replace(world.setting, library=library)
            for component in identity(trial.setting, ASSUMED_TYPE.name):
                for unit in unknown:
                    trial.set(unit, component)
        trial.drop_all(Concealed)
        if next_turn:
            remove_markers(trial)
            clear_turn(trial)
            trial.drop_all(Rolling)

    @property
    def world(self) -> World:
        """The world with every unit where it really is."""
        if moved := self._moved:
            self._moved = None
            if moved.place is None:
                self._world.drop(moved.entity, Position)
            else:
                self._world.set(moved.entity, Position(moved.place))
        return self._world

    def with_unit_at(self, unit: UnitInfo, place: Place) -> World:
        """Return the world with that one unit moved. It stays so only until the sandbox is next used."""
        world = self._world if unit is self._moved else self.world
        world.set(unit.entity, Position(place))
        self._moved = unit
        return world


def when_activated(unit: UnitInfo) -> World:
    """Return the unit's world if it is active, or else a copy in which its token has just come up."""
    if unit.world.find(BATTLE, Activation) == Activation(unit.entity):
        return unit.world
    trial = unit.world.copy()
    trial.set(BATTLE, replace(clock(trial), phase=Phase.ACTIVATION, side=unit.side))
    trial.set(BATTLE, Activation(unit.entity))
    return trial
