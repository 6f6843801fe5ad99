"""Cards to and from Anki, and to CSV."""
