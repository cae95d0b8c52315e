"""What a bot knows about the world: a graph of facts, and articles that are linked to it."""
