"""The conversation: one turn, two drivers, and an adapter for each place that people ask."""
