"""Thin adapters to the systems that courses run on. None of them marks anything itself."""
