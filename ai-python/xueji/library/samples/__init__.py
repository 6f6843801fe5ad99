"""A few notes to try Xueji on."""
