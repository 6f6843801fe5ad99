"""The one way to a hosted model. It limits, records, caches and fails over every call."""
