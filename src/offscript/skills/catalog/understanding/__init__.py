"""A reading, in the light of one table and one conversation, turned into moves."""
