"""Speed and strength, measured as ratios within one run."""
