"""The review centre: decks with their counts, in the order and the folders that the user chose."""
