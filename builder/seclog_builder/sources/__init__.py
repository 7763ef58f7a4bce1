"""Pinned public inputs and their downloads."""

from seclog_builder.sources.cache import cache_home
from seclog_builder.sources.store import LeftOut, SigmaRules, Source, Sources

__all__ = ["LeftOut", "SigmaRules", "Source", "Sources", "cache_home"]
