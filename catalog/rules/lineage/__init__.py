"""Where each value of a query comes from, worked out once for the rules and for the result."""
