"""The release reader, answer key, predictions and intervals."""
