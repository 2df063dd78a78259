"""What the read step stands on: which periods there are, and each entity's amounts in them."""
