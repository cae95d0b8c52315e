"""The built-in actions of a graph that set, list, change, snooze and cancel reminders."""
