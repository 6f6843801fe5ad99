"""Conversations, and the graph that runs each turn."""
