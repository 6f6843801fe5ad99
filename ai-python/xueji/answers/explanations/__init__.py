"""What a model knows by itself, offered at a gap in the materials and labelled as such."""
