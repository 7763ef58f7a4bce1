"""The simulator: procedures chained into intrusions on an invented network."""
