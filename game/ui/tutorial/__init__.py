"""The tutorial: its list of lessons, and a battle screen with a lesson's prompts on it."""
