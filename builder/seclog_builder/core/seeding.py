"""Randomness and digests that depend on names alone, never on order of work or hash seed."""

import hashlib
import random


def digest(*parts: object) -> str:
    """The sha256 of values whose `repr` is stable: text, numbers, and tuples or lists of them."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def number(*parts: object) -> int:
    """A 256-bit number fixed by the parts."""
    return int(digest(*parts), 16)


def seeded(*parts: object) -> random.Random:
    return random.Random(number(*parts))
