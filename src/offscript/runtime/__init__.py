"""What surrounds the pure core: loading a bot, calling its actions, wording and committing its turns."""
