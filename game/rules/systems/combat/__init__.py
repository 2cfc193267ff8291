"""Fire, blasts, assaults and what they do."""
