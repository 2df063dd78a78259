"""Data and its meaning: ingest, warehouse, dictionary, search, measures and rules."""
