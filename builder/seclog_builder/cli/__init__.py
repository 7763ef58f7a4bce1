"""The seclog-bench program: thin commands, loaded lazily."""
