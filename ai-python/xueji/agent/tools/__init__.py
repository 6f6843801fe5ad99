"""What the agent can do. Each tool calls the same service as its route."""
