"""What every query passes: one plain SELECT, over allowed tables and functions."""
