"""Windows cut from the lab's recordings."""
