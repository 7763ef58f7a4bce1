"""From recordings to labelled campaigns."""
