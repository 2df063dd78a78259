"""Giving each column its type, and loading its cells into DuckDB."""
