"""The author's own intents and entities: their examples, and the models that are learned from those."""
