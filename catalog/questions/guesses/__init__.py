"""Plans for a question about a newsroom's own file, where its words are not the headers."""
