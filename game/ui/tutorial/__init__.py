"""The tutorial: its list of lessons, and the battle screen and army builder with a lesson's prompts on them."""
