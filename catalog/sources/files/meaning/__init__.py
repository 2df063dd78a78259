"""What a loaded table is, learned from its values: its grain, time, totals and marks."""
