"""Adding, listing, changing and deleting materials."""
