"""The event log and the error log."""
