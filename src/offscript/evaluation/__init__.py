"""How well intents and entities are learned from a set of examples."""
