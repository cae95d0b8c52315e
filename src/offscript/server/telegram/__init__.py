"""The Telegram channel. Updates come by webhook or by polling, and replies leave through the outbox."""
