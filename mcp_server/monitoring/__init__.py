"""What an operator can watch: the log, spans and metrics."""
