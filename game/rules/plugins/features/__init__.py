"""The rules of what a map may have: victory points, arrivals, special buildings and field works."""
