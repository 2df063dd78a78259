"""Search over the dictionary, the measures and the newsroom's knowledge."""
