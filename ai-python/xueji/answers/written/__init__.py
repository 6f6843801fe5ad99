"""Answers that a model writes, and that code checks sentence by sentence."""
