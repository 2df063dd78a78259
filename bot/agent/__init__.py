"""The two ways from a reading to an answer: by code alone, or with a model."""
