"""How the elite looks ahead: it plays the turn out thousands of times, on a sketch of a guess at the position.

view ──guess──▶ Sketch (Pieces and their Deeds) ──play out──▶ Copies ──verdict──▶ what each plan is worth
"""
