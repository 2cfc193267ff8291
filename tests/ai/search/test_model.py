"""The forward model plays attacks and settles control as the rules do, under every optional rule."""

from itertools import product

import numpy as np
import pytest

from game.ai.search.batch import DICE_EACH
from game.ai.search.model import ForwardModel
from game.ai.tactics.activation import attacks
from game.content.units import UnitClass
from game.rules.components.units import Strength, Suppressed
from game.rules.queries import roster
from game.rules.systems.combat.assault import resolve_assault
from game.rules.systems.damage import suffer
from tests.ai.playing import EVERY_RULE, analysis_of, battles_under
from tests.ai.positions import with_work
from tests.support import game_from

THROWS = np.array(list(product((np.arange(1296) + 0.5) / 1296, (np.arange(6) + 0.5) / 6))).T
"""Evenly spread luck for a first die, fine enough for an assault, with every face of a second."""
ROWS = np.arange(THROWS.shape[1])
ASSAULT = "level surface ..c.\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1\nobjective primary :c1"


def model_of(view):
    return ForwardModel(analysis_of(view), view.guess(0))


def fresh_batch(model):
    return model.new_batch(np.broadcast_to(THROWS[[0, 1, 0, 1]], (len(model.table.sign), DICE_EACH, len(ROWS))))


def attacks_of_the_active(model):
    return attacks(model.ours.agents[model.ours.active])


def steps_lost_in_the_model(model, candidate):
    """For each unit, the chance that it loses any step, and that it loses its last."""
    batch, piece = fresh_batch(model), model.table.piece_of[candidate.action.unit]
    model.apply(batch, piece, model.action_for(piece, candidate), ROWS)
    lost = {name: batch.steps[each] for name, each in model.table.piece_of.items()}
    return {
        name: ((left < model.table.steps[model.table.piece_of[name]]).mean(), (left == 0).mean())
        for name, left in lost.items()
    }


def steps_lost_by_the_rules(world, name, odds, resolve):
    unit, any_step, last = roster(world)[name], 0, 0
    for outcome, chance in odds.items():
        trial = world.copy()
        resolve(trial, outcome)
        any_step += chance * (trial.get(unit, Strength) != world.get(unit, Strength))
        last += chance * (trial.get(unit, Strength).steps == 0)
    return float(any_step), float(last)


def compare(view, model, candidate):
    """Check one attack, and return whether it is of a kind that the model plays."""
    world, action, shown = view.world, candidate.action, view.preview(candidate.action)
    units = roster(world)

    def has_steps(name):
        return view.units[name].kind and view.units[name].kind.unit_class is not UnitClass.HEAVY

    if action.verb == "assault" and shown.odds and has_steps(action.target):
        modelled = steps_lost_in_the_model(model, candidate)
        for name in (action.unit, action.target):
            expected = steps_lost_by_the_rules(
                world,
                name,
                shown.odds,
                lambda trial, end: resolve_assault(trial, units[action.unit], units[action.target], end),
            )
            assert modelled[name][0] == pytest.approx(expected[0], abs=0.002), f"{action}: {name}"
        return True
    checks = shown.caught if action.verb == "grenade" else [shown.check] if action.verb == "fire" else []
    checks = [each for each in checks if each.target in view.units and has_steps(each.target)]
    checks = [each for each in checks if not view.units[each.target].concealed]
    for check in checks:
        expected = steps_lost_by_the_rules(
            world, check.target, check.odds, lambda trial, end, name=check.target: suffer(trial, units[name], end)
        )
        assert steps_lost_in_the_model(model, candidate)[check.target] == pytest.approx(expected), str(action)
    return bool(checks)


@pytest.mark.parametrize("rule", EVERY_RULE)
def test_attacks_control_and_the_result_agree_with_the_rules(rule):
    verbs, turns = set(), 0
    for game, view in battles_under(rule, seeds=[1]):
        if view.pending:
            continue
        if view.active and view.units[view.active].place is not None:
            model = model_of(view)
            by_target = {(each.action.verb, each.action.target): each for each in attacks_of_the_active(model)}
            verbs |= {verb for (verb, _), candidate in by_target.items() if compare(view, model, candidate)}
        elif view.phase == "supply" and view.side is not view.initiative and len(view.actions().where("move")) < 15:
            turns += compare_end_of_turn(game, view)
    assert verbs >= {"fire", "assault"}
    assert turns


def compare_end_of_turn(game, view):
    """Check the end of the turn, unless it has what no search meets: markers gained in supply, or a cut-off unit."""
    ended = game.copy()
    wavered = any(getattr(event, "rule", None) == "unreliable" for event in ended.play("done"))
    if wavered or any(markers.fresh for _, markers in view.world.query(Suppressed)):
        return False
    model, sign = model_of(view), {view.side: 1, view.side.enemy: -1, None: 0}
    batch = model.new_batch(np.zeros((1, 1, 1)))
    batch.acted[:] = True
    modelled = {each.name: model.evaluator.control(batch, each)[0] for each in view.board.objectives}
    assert modelled == {name: sign[side] for name, side in ended.view(None).objectives.items()}
    if ended.result:
        assert model.evaluator.results(batch)[0] == (1 + sign[ended.result.winner]) / 2
    return True


@pytest.mark.parametrize(("rules", "defender_hit"), [("", 0.39), ("rules=meat_grinder", 0.61)])
def test_a_tie_hits_both_only_under_meat_grinder(rules, defender_hit):
    view = game_from(f"level surface ....\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1\nmap turns=3 {rules}").view(
        "soviet"
    )
    model = model_of(view)
    assault = next(each for each in attacks_of_the_active(model) if each.action.verb == "assault")
    assert steps_lost_in_the_model(model, assault)["g1"][0] == pytest.approx(defender_hit, abs=0.005)


def special_positions():
    shot = "level surface ....\nunit s1 lmg :a1 order=1\nunit g1 rifle :d1\n"
    rerolling = game_from(shot + "hand soviet second_chance")
    rerolling.play("card second_chance")
    house = "level surface ....\nbuilding :c1 :d1\ndoor :c1 w\nunit s1 smg :a1 order=1\nunit g1 rifle :c1\n"
    return {
        "a re-roll": rerolling,
        "a heap": with_work(game_from(house + "map rules=rubble_roll"), "heap", "c1"),
        "a first shot": game_from(house + "map rules=defender_first"),
        "a grenade": game_from(
            "level surface ... ...\nunit s1 rifle :a1 order=1 grenades=1\nunit g1 rifle :c1\nunit g2 lmg :c2"
        ),
    }


@pytest.mark.parametrize("name", ["a re-roll", "a heap", "a first shot", "a grenade"])
def test_a_rare_attack_agrees_with_the_rules(name):
    view = special_positions()[name].view("soviet")
    model = model_of(view)
    assert sum(compare(view, model, candidate) for candidate in attacks_of_the_active(model))


def test_the_winner_of_an_assault_takes_the_objective():
    view = game_from(ASSAULT).view("soviet")
    model = model_of(view)
    assault, batch, piece = (
        next(each for each in attacks_of_the_active(model) if each.action.verb == "assault"),
        fresh_batch(model),
        model.table.piece_of["s1"],
    )
    model.apply(batch, piece, model.action_for(piece, assault), ROWS)
    taken = batch.occupant(view.board.primary.squares[0], ROWS)[0] == piece
    assert taken.mean() == pytest.approx(float(view.odds(assault.action)["win"]))


@pytest.mark.parametrize(("leader", "result"), [("soviet", 1), ("german", 0)])
def test_the_side_with_the_initiative_walks_on_to_an_empty_objective_first(leader, result):
    position = "level surface .....\nunit s1 rifle :a1\nunit g1 rifle :e1\nobjective primary :c1\n"
    model = model_of(game_from(f"{position}map turns=1 initiative={leader}").view("soviet"))
    batch = fresh_batch(model)
    model.play_out(batch, [])
    assert (model.evaluator.results(batch) == result).all()
