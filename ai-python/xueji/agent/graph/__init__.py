"""The graph of one turn. Its node names and state keys are a stored format."""
