"""Xueji: a study workbench that answers from your own materials."""
