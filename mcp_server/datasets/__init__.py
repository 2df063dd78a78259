"""A newsroom's own data sets: loading, listing, sharing and removing them."""
