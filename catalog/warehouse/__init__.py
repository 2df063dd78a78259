"""Immutable DuckDB files, and the manifests that make versions of them."""
