"""Which models are configured, and the keys to them."""
