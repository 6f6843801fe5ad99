"""A deck is the cards of one material."""
