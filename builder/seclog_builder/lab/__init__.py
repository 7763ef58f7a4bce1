"""The lab: scenarios, the engine that records them, and the aligner that reads recordings."""
