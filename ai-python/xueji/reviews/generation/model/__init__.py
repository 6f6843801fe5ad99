"""What the graph asks a model for. Nothing here is trusted."""
