"""Proving an exercise before students see it."""
