"""From system calls, logs and packets to edges with their evidence attached."""
