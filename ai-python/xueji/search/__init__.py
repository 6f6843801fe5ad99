"""BM25 and vectors over named collections."""
