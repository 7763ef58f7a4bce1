"""Tasks, their cache, and identity rewriting."""
