"""The words that a table gives a meaning to, and finding them in a message."""
