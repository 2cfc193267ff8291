"""Playing the optional rules, one module for each."""
