"""From widgets to pixels. Widgets leave marks on a canvas; only marks that changed are repainted and uploaded."""
