"""What Slack and Teams share: all that happens between an event and its one reply."""
