"""An optional language model behind an OpenAI-compatible endpoint, as a second reader and as a generator."""
