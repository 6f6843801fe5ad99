"""Models. Today that is the local embedder."""
