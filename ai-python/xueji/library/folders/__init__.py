"""The folder tree, syncing with a folder on disk, and what notes in one refer to."""
