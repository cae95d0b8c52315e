"""The pure core: (state, reading, context) → (state, acts, effects). It does no I/O."""
