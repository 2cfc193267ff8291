"""Plain functions over the world, a file for each family of rules."""
