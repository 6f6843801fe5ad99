"""Markdown, with the additions of GitHub, Obsidian and VuePress. The source is kept and its markup masked."""
