"""Writing and checking a release."""
