"""Flashcards: making them from materials, and scheduling their reviews."""
