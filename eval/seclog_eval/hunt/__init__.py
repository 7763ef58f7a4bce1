"""Metrics for hunts."""
