"""Materials, their versions, and the citations that point into them."""
