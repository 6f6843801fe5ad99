"""From what was read in an Anki package to materials, cards and reviews."""
