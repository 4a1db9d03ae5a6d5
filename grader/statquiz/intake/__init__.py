"""Rosters and submissions, read as people and their systems save them."""
