format: 1
# timezone: Europe/Berlin    # For users who have not given theirs. The chat page gives it.
