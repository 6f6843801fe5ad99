"""Has a model rewrite cards from an instruction. Nothing changes until the user applies the preview."""
