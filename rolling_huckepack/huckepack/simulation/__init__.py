"""Many games between strategies."""
