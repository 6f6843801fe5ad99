"""Studying cards: what is due, grading, and the record of it."""
