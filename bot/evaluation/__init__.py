"""Scoring Factdesk against questions with known answers."""
