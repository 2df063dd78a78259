"""Measures: typed requests compiled to readable SQL, with the words that explain the result."""

from catalog.measures.model import Model, load_model

__all__ = ["Model", "load_model"]
