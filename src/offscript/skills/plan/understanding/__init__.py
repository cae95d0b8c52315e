"""A message turned into a plan's moves, against its expectation stack."""
