"""Files of each format read into a grid of text."""
