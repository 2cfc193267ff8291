"""The tutorial's lessons, without the window.

course.py   which lessons there are, and which are done. The title screen reads it, so it does not import the rules.
script.py   a lesson's prompts, dice and enemy, from the TOML file beside its map
match.py    a match that follows a script
"""
