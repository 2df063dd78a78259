"""A small, seeded sample of invented colleges in NCES's layout, for the demo and the tests."""

from catalog.packs.ipeds.sample.files import write_sample

__all__ = ["write_sample"]
