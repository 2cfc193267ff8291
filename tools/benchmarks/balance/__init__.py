"""The balance of sides, armies, units and cards: `python -m tools.benchmarks.balance --help`.

    Fixture ──play──▶ a Battle for each part ──▶ a file of JSON lines ──▶ figures, prices and the army search

Games are slow, so each is played once and kept. Files can be pooled, and read again for any figure.
"""
