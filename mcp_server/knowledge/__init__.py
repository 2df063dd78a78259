"""The ways into the knowledge store: signed-off answers, and the command line."""
