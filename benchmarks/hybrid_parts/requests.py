"""Hinglish-TOP's requests, what each asks of a reminder bot, and the operators' replies to them."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import yaml
from graph import VERBS
from nlu_parts.hardships import with_typos

DEPARTURES = yaml.safe_load(Path(__file__).with_name("departures.yaml").read_bytes())
NAMES, REFUSALS = DEPARTURES.pop("names"), DEPARTURES.pop("other domains")
TYPO_RATE = 0.3
# How many conversations the operators have had for each wording of a departure.
REPEATS = 4
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_CLOCK = re.compile(
    r"(?<![\d:/.] )(?<![:.])\b([012]?\d)(?: ?[:.] ?(\d\d)(?!\d))? ?(?:([ap]) ?\.? ?m\b)?", re.IGNORECASE
)


@dataclass(frozen=True)
class Request:
    english: str
    hinglish: str
    parse: str

    @property
    def intent(self) -> str:
        return re.split(r"[: ]", self.parse)[1]

    @property
    def verb(self) -> str | None:
        """None for another domain, and for timers and silencing, which could go either way."""
        return VERBS.get(self.intent.partition("_")[0]) if re.search("REMINDER|ALARM", self.intent) else None

    @property
    def is_foreign(self) -> bool:
        return not re.search("REMINDER|ALARM|TIMER", self.intent)

    @property
    def state(self) -> str | None:
        """The state of the `reminders` template that an operator would go to."""
        action, _, thing = self.intent.partition("_")
        if self.is_foreign:
            return None
        return thing.lower() if action == "CREATE" else "cancel" if action == "SILENCE" else VERBS.get(action)

    def slot(self, *names: str) -> str:
        """The words of all those slots, in English."""
        words, opened = [], []
        for token in self.parse.split():
            if token.startswith("["):
                opened.append(token[4:])
            elif token == "]":
                opened.pop()
            elif set(opened) & set(names):
                words.append(token)
        return " ".join(words)

    @property
    def when(self) -> str:
        return self.slot("DATE_TIME", "DATE_TIME_RECURRING", "RECURRING_DATE_TIME", "PERIOD")

    @property
    def _in_figures(self) -> str:
        return re.sub(r"\b(noon|midday)\b", "12 pm", self.when.lower()).replace("midnight", "12 am")

    def is_at(self, at: datetime, now: datetime) -> bool:
        """Whether a time agrees with the plain clock times and days of the labels. Offscript is not asked."""
        when = self._in_figures
        found = [*_CLOCK.finditer(when)]
        clocks = [one.groups() for one in found if one[2] or one[3]]
        # Beside '6 pm', the 5 of '5 and 6 pm' is an hour too.
        clocks = [one.groups() for one in found] if clocks and " and " in when else clocks
        is_the_clock = any(
            (int(hour) % 12, int(minute or 0)) == (at.hour % 12, at.minute)
            and half in (None, "ap"[at.hour // 12])
            for hour, minute, half in clocks
        )
        days = {number for number, name in enumerate(WEEKDAYS) if name in when}
        days |= {(now + timedelta(1)).weekday()} if "tomorrow" in when else set()
        is_relative = re.search(r"\b(before|after|until|till|through|thru|except|between|from|to)\b|-", when)
        return bool(is_relative) or ((is_the_clock or not clocks) and (at.weekday() in days or not days))

    def plain_time(self) -> str:
        """What its user answers when asked when."""
        when = self._in_figures
        day = next((name for name in (*WEEKDAYS, "tomorrow") if name in when), "tomorrow")
        hour, minute, half = next(
            (one.groups() for one in _CLOCK.finditer(when) if one[2] or one[3]), (9, None, "a")
        )
        return f"{day} at {hour}:{minute or '00'} {half or 'a'}m"


def requests_of(data: Path, split: str) -> tuple[list[Request], list[Request]]:
    """Those that the operators have answered, and those that the simulated users make."""

    def read(name: str) -> list[Request]:
        with (data / "hinglish_top" / name).open(encoding="utf-8", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            return [Request(row["en_query"], row["cs_query"], row["en_parse"]) for row in rows]

    train = read("train.tsv")
    if split == "test":
        return train, read("validation.tsv")
    return [one for number, one in enumerate(train) if number % 3], train[::3]


def typed(text: str, rng: Random) -> str:
    return with_typos(text, rng) if rng.random() < TYPO_RATE else text


def operators_log(requests: Sequence[Request], rng: Random) -> Iterator[dict]:
    """Lines of a corpus. Some requests follow a departure or a request of another domain, as in the test."""

    def exchange(request: Request, language: str) -> list[dict]:
        refusal = {"text": rng.choice(REFUSALS[language])}
        reply = {"action": request.state} if request.state else refusal
        return [
            {"role": "user", "text": typed(getattr(request, language), rng)},
            {"role": "operator", **reply},
        ]

    def departure(kind: dict, text: str) -> list[dict]:
        reply = rng.choice(kind["replies"]).format(name=rng.choice(NAMES))
        return [{"role": "user", "text": typed(text, rng)}, {"role": "operator", "text": reply}]

    # Both wordings of a request have one user, so that they count once toward what is common.
    exchanges = [
        (number, exchange(one, language)) for number, one in enumerate(requests) for language in REFUSALS
    ]
    asides = [departure(kind, text) for kind in DEPARTURES.values() for text in kind["training"] * REPEATS]
    exchanges += enumerate(asides, len(requests))
    for user, turns in exchanges:
        before = rng.choice([rng.choice(asides), rng.choice(exchanges)[1]]) if rng.random() < 0.3 else []
        before = [turn | {"role": "bot"} if turn["role"] == "operator" else turn for turn in before]
        yield {"user_id": user, "turns": [*before, *turns]}
