"""The operator's commands: data sets, knowledge, desktop clients, tokens and backups."""
