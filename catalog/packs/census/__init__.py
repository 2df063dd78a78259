"""The Census Bureau's American Community Survey (ACS) and Population Estimates."""
