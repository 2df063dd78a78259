"""The pack that is derived from what a table was found to be."""
