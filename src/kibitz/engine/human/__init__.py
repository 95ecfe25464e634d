"""What a person of a given rating would play, and how the levels choose with it."""
