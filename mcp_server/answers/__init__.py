"""Answers: the model refers to cells, and code prints them."""
