"""Position evaluation, shared by every level: distances, goals, threats and the value of squares.

Every value is in points of about the size of the army catalogue's.
"""
