"""Linux campaigns, made by replaying the lab's recordings."""
