"""Finding the tables in a file: their headers, their rows and the notes around them."""
