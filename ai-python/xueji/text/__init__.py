"""Pure functions on text: terms, sentences, passages and spans."""
