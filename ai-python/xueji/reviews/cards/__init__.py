"""Cards, and what the user does to them by hand."""
