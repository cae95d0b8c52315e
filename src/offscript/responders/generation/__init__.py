"""A sequence-to-sequence model that imitates the operators. `offscript.learn.generation` trains it."""
