"""Lights and the dark (I1)."""

from game.board.places import PlaceSet, union
from game.rules.components.features import Flare, Light
from game.rules.world import World, derived


@derived(Light, Flare)
def illuminated(world: World) -> PlaceSet:
    corners = [light.corner for _, light in world.query(Light)] + [flare.corner for _, flare in world.query(Flare)]
    return union(map(world.grid.touching, corners))


@derived(Light, Flare)
def dark(world: World) -> PlaceSet:
    return world.ground.sewers & ~illuminated(world)
