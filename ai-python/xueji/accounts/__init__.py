"""Users and their session tokens."""
