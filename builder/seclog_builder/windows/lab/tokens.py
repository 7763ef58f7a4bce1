"""A count of tokens that needs no tokenizer, so that every machine cuts the same windows."""

import re

# Pieces of about the size that byte-pair tokenizers make of log text.
_PIECE = re.compile(r"\d{1,3}| ?[A-Za-z]{1,6}|[^\sA-Za-z\d]{1,3}|\s+")


def estimate_tokens(text: str) -> int:
    return len(_PIECE.findall(text))
