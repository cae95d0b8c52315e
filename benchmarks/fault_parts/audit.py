"""What the clients were told, against what the database holds and what the webhook receiver got."""

import json
from collections import Counter, defaultdict
from datetime import datetime

from offscript.store import schema


def audit(acknowledged, store, posts, now):
    """Gives, for each kind of thing, how many were promised, lost and extra; and some further counts."""
    with store.reading() as db:
        rows = {name: db.execute(table.select()).all() for name, table in schema.metadata.tables.items()}
    effects = defaultdict(list)
    for effect in (effect for one in acknowledged for effect in one.reply["effects"]):
        effects[effect["kind"]].append(effect)

    def promised(kind, key="id"):
        return [effect[key] for effect in effects[kind]]

    placed, withdrawn = promised("order", "reference"), promised("order.cancelled", "reference")
    cancelled = promised("reminder.cancelled")
    due = [one["id"] for one in effects["reminder.set"] if datetime.fromisoformat(one["at"]) <= now]
    taken = [post.event for post in posts if post.status < 300]
    events = list({event["id"]: event for event in taken}.values())

    def posted(kind, key):
        return [event["data"][key] for event in events if event["type"] == kind]

    orders, reminders = rows["orders"], rows["reminders"]
    pairs = {
        "Turns, by place, text and reply": (_told(acknowledged), map(_stored, rows["turns"])),
        "Orders": (placed, [one.reference for one in orders]),
        "Orders cancelled": (withdrawn, [one.reference for one in orders if one.cancelled_at]),
        "Reminders": (promised("reminder.set"), [one.id for one in reminders]),
        "Reminders cancelled": (cancelled, [one.id for one in reminders if one.status == "cancelled"]),
        "Reminders fired": (due, [one.reminder_id for one in rows["notices"]]),
        "`order.placed` posted": (placed, posted("order.placed", "reference")),
        "`order.cancelled` posted": (withdrawn, posted("order.cancelled", "reference")),
        "`reminder.due` posted": (due, posted("reminder.due", "reminder")),
    }
    counts = {name: (Counter(owed), Counter(found)) for name, (owed, found) in pairs.items()}
    table = {name: (a.total(), (a - b).total(), (b - a).total()) for name, (a, b) in counts.items()}

    committed = {turn.message_id: turn.at.timestamp() for turn in rows["turns"]}
    places = {(event["type"], event["data"].get("reference")): place for place, event in enumerate(events)}
    return table, {
        "Retries of a turn that had been committed": sum(
            committed.get(one.message_id, one.last_sent) < one.last_sent for one in acknowledged
        ),
        "Posts that repeated an accepted one, under its key": len(taken) - len(events),
        "Cancellations posted before their order": sum(
            places.get(("order.cancelled", one), len(events)) < places.get(("order.placed", one), 0)
            for one in withdrawn
        ),
    }


def _told(acknowledged):
    numbers = Counter()
    for one in acknowledged:
        numbers[one.conversation] += 1
        yield one.conversation, numbers[one.conversation], one.message_id, one.text, _canonical(one.reply)


def _stored(turn):
    return (
        turn.conversation_id,
        turn.number,
        turn.message_id,
        turn.message,
        _canonical(json.loads(turn.reply)),
    )


def _canonical(reply):
    return json.dumps(reply, sort_keys=True)
