"""Turns a file into canonical text and blocks, one module a format."""
