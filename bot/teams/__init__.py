"""Microsoft Teams: activities in through a webhook, replies out as Adaptive Cards."""
