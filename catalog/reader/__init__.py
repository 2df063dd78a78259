"""Reads questions into measure requests, accounting for every word or saying which it could not."""

from catalog.reader.directory import Entity
from catalog.reader.reader import Reader

__all__ = ["Entity", "Reader"]
