"""Runs LangGraph graphs as leased jobs."""
