"""The candidates in a position, each with its value and its reason. The levels choose among them."""
