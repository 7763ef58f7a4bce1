"""Generated benign activity: the long tail of one-off work that the recordings lack."""
