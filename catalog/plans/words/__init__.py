"""Phrases for what was counted, and sentences for what was found."""
