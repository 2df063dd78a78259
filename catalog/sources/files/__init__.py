"""A newsroom's own files: read as people save them, profiled, and given a pack."""
