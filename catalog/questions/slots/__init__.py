"""One module for each part of a request. Each marks the phrases that it accounts for as used."""
