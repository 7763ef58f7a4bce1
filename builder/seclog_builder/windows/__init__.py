"""Windows of evidence and their references."""
