"""Scores predictions against a seclog-bench release."""
