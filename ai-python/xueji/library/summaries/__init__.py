"""Summaries written by a model, in place of leading sentences."""
