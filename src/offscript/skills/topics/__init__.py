"""The topics skill: open conversation from a graph of topics and their sub-dialogues (Alquist 2.0)."""
