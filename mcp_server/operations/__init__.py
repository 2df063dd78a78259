"""Running a server: its logs, telemetry, checks, tokens and backups."""
