"""The rules of meaning: what a query that is safe to run can still get wrong."""
