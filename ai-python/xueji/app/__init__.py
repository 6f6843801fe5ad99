"""Assembly: the API, the workers, and who subscribes to which event."""
