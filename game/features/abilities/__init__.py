"""What some types of unit can do."""
