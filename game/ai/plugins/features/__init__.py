"""Playing what a map may have: victory points, special buildings and field works."""
