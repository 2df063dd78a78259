"""Free SQL: the guard, the engine, and what is said about a result."""
