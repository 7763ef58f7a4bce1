"""Pinned public inputs and their downloads."""
