"""Factual questions, matched to a graph's relations by their labels alone."""
