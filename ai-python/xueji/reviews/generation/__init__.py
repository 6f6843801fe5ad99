"""Makes the cards of a material: the line of runs, and the graph that each goes through."""
