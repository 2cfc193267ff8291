"""The screens around the battle."""
