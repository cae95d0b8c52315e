"""The HTTP server: a thin layer over the engine, with the chat page and the Telegram channel."""
