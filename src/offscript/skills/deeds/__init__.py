"""Deeds: what a skill's `do` and `prompt` name. Each is a response, a function, a plan or a built-in."""
