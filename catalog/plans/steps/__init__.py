"""One module for each kind of step, with its check, SQL, meaning, margin and words."""
