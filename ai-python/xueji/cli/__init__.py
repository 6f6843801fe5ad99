"""The `xueji` command."""
