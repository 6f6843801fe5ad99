"""Finding evidence, and keeping the citations that point at it."""
