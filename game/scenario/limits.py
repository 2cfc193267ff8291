"""The limits on a campaign that both the map checker and the save format keep to."""

SAVE_MEGABYTES = 50
MOST_PARTS = 16
