"""The HTTP interface. A route that is not a coroutine runs in a thread, as the database needs."""
