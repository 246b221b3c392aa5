"""Taking a pattern apart, and checking a construction."""
