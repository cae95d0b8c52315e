"""What answers when no skill does. A new responder is a file here and a line in `loading.py`."""
