"""Marking by hand, a part at a time, by the instructor and their assistants."""
