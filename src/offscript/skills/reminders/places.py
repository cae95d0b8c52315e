"""A time zone named in a message, by its own name, a city or a country."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

from offscript.language.phrases import Phrases
from offscript.language.reading import Reading
from offscript.language.tokens import tokenize
from offscript.skills.reminders.utterance import Utterance
from offscript.spec.documents import shipped


def zone_in(reading: Reading) -> str | None:
    """The last and longest that is named. The words are taken as typed, since a name looks like a typo."""
    tokens = tokenize(reading.text)
    found = [(span.end, len(span), zones[0]) for span, zones in _names().find(tokens)]
    # 'UTC+2' is no place, and would miss the changes of the clocks.
    return max(found)[2] if found and not any(token.is_number for token in tokens) else None


def whereabouts(said: Utterance) -> str | None:
    """The zone of 'I'm in Tokyo now'. 'When I'm in Tokyo' says nothing of where they are."""
    is_told = (
        said.has("whereabouts")
        and not said.is_an_aside
        and not said.reading.has("not", "condition", "question")
    )
    return (
        zone_in(said.reading)
        if is_told and not any(one.days != (said.reading.at.date(),) for one in said.timings)
        else None
    )


@cache
def _names() -> Phrases[str]:
    names, in_country = Phrases[str](), defaultdict[str, list[str]](list)
    for zone, aliases in shipped("language/data/zones.yaml").items():
        for alias in aliases.split(","):
            names.add(alias, zone)
    for country, _, zone, *_ in _table("zone.tab"):
        names.add(zone.rpartition("/")[2].replace("_", " "), zone)
        in_country[country].append(zone)
    for country, name in _table("iso3166.tab"):
        if len(in_country[country]) == 1:
            names.add(name.partition(" (")[0], in_country[country][0])
    return names


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
