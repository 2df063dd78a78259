"""What users cannot rebuild, in SQLite or PostgreSQL."""
