"""Slack: events in through Bolt, replies out as Block Kit."""
