"""What a newsroom's scripts and glossaries say about its data. Nothing here runs them."""
