"""Runs the database and the child processes."""
