"""The HTTP conventions that every route follows."""
