"""What is particular to one data set: its file readers, measures, rules and vocabulary."""
