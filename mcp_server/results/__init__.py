"""Reading a result: its shape, its printed cells, its credit, and references to its cells."""
