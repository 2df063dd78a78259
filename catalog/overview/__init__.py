"""What the catalog says of a data set: its subjects, outline, codes, changes and angles."""
