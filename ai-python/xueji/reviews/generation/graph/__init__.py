"""The graph of one run. Its node names and state keys are a stored format."""
