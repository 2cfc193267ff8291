"""The elite's search: it plays the turn out thousands of times, on a simplified model of a guessed position.

view ──guess──▶ ForwardModel ──play_out──▶ RolloutBatch ──Evaluator──▶ the value of each plan

The model's arrays are filled from the rules' own answers. A *piece* is a unit's index in them.
"""
