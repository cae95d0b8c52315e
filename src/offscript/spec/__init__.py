"""A bot folder as typed, validated data. Errors carry file and line."""
