"""Reads a version into passages, and promotes it."""
