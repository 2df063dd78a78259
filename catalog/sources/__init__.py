"""Data that comes with no pack: a newsroom's own files, and tables in Trino."""
