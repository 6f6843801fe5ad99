"""Reads a material by rules alone, and makes cards of its own words."""
