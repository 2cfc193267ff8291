"""Buying an army (R1)."""

from dataclasses import replace

from game.content.sides import Side
from game.rules.actions import DONE, Action, Verb, stock_action
from game.rules.army import Army
from game.rules.components.battle import Budget, Cards, Clock, Phase, Purchases
from game.rules.events.flow import Bought, PresetTaken
from game.rules.hooks import UNIT_BOUGHT
from game.rules.plans import Plan
from game.rules.queries import clock
from game.rules.refusals import illegal
from game.rules.systems.setup.deployment import begin_deployment, settle_initiative
from game.rules.systems.setup.spawning import spawn_army
from game.rules.systems.turn import begin_phase
from game.rules.world import HEADQUARTERS, World, derived
from game.scenario.scenario import Squad


def army_of(world: World, side: Side) -> Army:
    headquarters, config = HEADQUARTERS[side], world.config
    budget, purchases = world.get(headquarters, Budget), world.get(headquarters, Purchases)
    return Army(config.library, config.terms, side, budget.points, purchases.items)


@derived(Clock, Budget, Purchases)
def _army_being_bought(world: World) -> Army:
    return army_of(world, clock(world).side)


def list_presets(world: World) -> list[Action]:
    army = _army_being_bought(world)
    presets = [] if army.items else sorted(army.library.presets[army.side].values(), key=lambda each: -each.budget)
    return [Action(Verb.PRESET, target=preset.name) for preset in presets if army.can_take(preset)]


def list_purchases(world: World) -> list[Action]:
    return [stock_action(Verb.BUY, None, item) for item in _army_being_bought(world).on_offer]


def list_end_of_recruiting(world: World) -> list[Action]:
    return [DONE] if world.get(HEADQUARTERS[clock(world).side], Purchases).items else []


def plan_purchase(world: World, action: Action) -> Plan:
    army, name = _army_being_bought(world), action.target or ""
    is_preset = action.verb == Verb.PRESET
    if is_preset and army.items:
        raise illegal("R1", "preset_comes_first")
    larger = army.from_preset(name) if is_preset else army.plus(name)

    def carry_out() -> None:
        world.set(HEADQUARTERS[army.side], Purchases(larger.items))
        # The library's ids carry a map's own names, which the action's do not.
        if is_preset:
            world.emit(PresetTaken(army.side, army.library.presets[army.side][name].name))
        else:
            world.emit(Bought(army.side, larger.items[-1]))

    return Plan(carry_out)


def plan_end_of_recruiting(world: World, _: Action) -> Plan:
    side = clock(world).side
    if not army_of(world, side).items:
        raise illegal("R1", "empty_army")
    if side is Side.SOVIET and Side.GERMAN in world.config.terms.recruiters:
        return Plan(lambda: begin_phase(world, Phase.RECRUIT, Side.GERMAN))

    def carry_out() -> None:
        for each in world.config.terms.recruiters:
            _muster(world, army_of(world, each))
        settle_initiative(world)
        begin_deployment(world)

    return Plan(carry_out)


def _muster(world: World, army: Army) -> None:
    squads = [
        Squad(army.side, recruit.kind, recruit.grenades, recruit.stars, recruit.marks) for recruit in army.recruits
    ]
    for unit in spawn_army(world, army.side, squads):
        UNIT_BOUGHT.notify(world, unit)
    headquarters = HEADQUARTERS[army.side]
    world.set(headquarters, replace(world.get(headquarters, Cards), bought=army.cards))
