"""From cards to a file."""
