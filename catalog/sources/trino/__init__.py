"""Tables whose rows stay in Trino: the connection, and their entry in the catalog."""
