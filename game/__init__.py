"""Rattenkrieg: squad-level tactics in and under Stalingrad."""
