"""Stage definitions, prompts and metrics for windows."""
