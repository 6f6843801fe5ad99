"""The evidence guard, cited answers and the history of questions."""
