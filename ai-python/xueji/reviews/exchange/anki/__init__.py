"""Reads an Anki package. Nothing here touches our database, and it runs in a child process."""
