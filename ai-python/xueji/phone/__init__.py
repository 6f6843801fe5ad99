"""“Use on my phone”: serving on the local network too, while the admin wants it."""
