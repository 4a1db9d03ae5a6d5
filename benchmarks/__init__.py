"""Measurements of statquiz, each run as `python -m benchmarks.NAME`."""
