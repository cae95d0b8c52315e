"""One cell's text read as a number, a date, a yes or no, or labels."""
