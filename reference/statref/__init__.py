"""Reference statistics."""
