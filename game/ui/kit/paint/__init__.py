"""From widgets to pixels. Widgets list draw commands on a canvas, and only those that changed are repainted."""
