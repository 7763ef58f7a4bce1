"""Builds a seclog-bench release from pinned sources."""
