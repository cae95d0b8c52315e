"""What happens between turns: reminders go off, hand-offs time out, and the outbox is sent."""
