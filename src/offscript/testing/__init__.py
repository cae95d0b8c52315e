"""Conversation tests: what `offscript test` runs."""
