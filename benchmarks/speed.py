"""Start-up time, turn time and memory on one core, over generated catalogs and templates. Linux only.

    python benchmarks/speed.py [--rows 2500 250000] [--turns 600] [--long 2000]

The encoder has to be in the cache already. The bots are made in the temporary folder, so set TMPDIR to the
disk whose commits you want to measure.
"""

import argparse
import csv
import json
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from itertools import chain, islice, pairwise, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from offscript import Bot

OFFSCRIPT = [sys.executable, "-m", "offscript"]
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
PHONES = list(csv.DictReader((files("offscript") / "templates/shop/phones.csv").read_text().splitlines()))

OPENINGS = [
    "I need a phone under {price}",
    "hi, I'm looking for a {colour} {brand}",
    "something with at least {ram} GB of RAM and a good battery, around {price} euros",
    "I watch a lot of films and can spend up to {price}",
    "do you have a rugged phone for hiking below {price}?",
    "a light phone from {year} or later with a great camera",
    "whats the cheapst {brand} with {ram}gb",
]
FOLLOW_UPS = [
    "under {price}",
    "between {price} and 1400",
    "that's too expensive",
    "anything lighter?",
    "make it {colour}",
    "not {brand}, please",
    "does it come in {colour}?",
    "how big is the battery?",
    "it must weigh less than {weight} g",
    "show me a few options",
    "compare the first two",
    "I don't like it, show me another",
    "why this one?",
    "forget the colour",
    "does it have wireless charging?",
    "tell me about the {name}",
    "go back to the previous one",
    "what's the weather like today?",
]
ADVICE = [
    "I'm saving for a car in {years} years", "I have {total} dollars", "can we do the car first?",
    "about {cost}", "yes", "{emergency}", "what's the delay?", "{years} days", "no thanks",
    "I wanted {total} there", "lower the emergency fund by 500", "never mind", "yes", "that's fine",
]  # fmt: skip
ENDINGS = ["I'll take it", "great, order it", "thanks, bye"]
CHECKOUT = [
    "show me the {Brand} {Model}", "I'll take it", "1", "{colour}", "no", "Ada Byron", "12 Mill Road, Leeds",
    "ada@example.com", "skip", "yes",
]  # fmt: skip
COMPARED_ROUNDS = 60


def write_catalog(path: Path, rows: int) -> None:
    """The shop's phones over and over, with new names, varied numbers and no description twice."""
    rng = Random(0)
    words = ["".join(parts).title() for parts in islice(product(SYLLABLES, repeat=3), 0, None, 7)]
    rng.shuffle(words)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, PHONES[0])
        writer.writeheader()
        for row in range(rows):
            phone = rng.choice(PHONES)
            model = f"{words[row // 10 % len(words)]} {row // (10 * len(words)) * 10 + row % 10 + 1}"
            varied = {
                header: round(float(phone[header]) * rng.uniform(0.85, 1.15))
                for header in ("Price (EUR)", "Battery (mAh)", "Weight (g)")
                if phone[header]
            }
            description = f"{phone['Description']} The {model} comes with a case."
            writer.writerow(
                phone | varied | {"SKU": f"P{row:07}", "Model": model, "Description": description}
            )


def conversations(catalog: Path, seed: int) -> Iterator[list[str]]:
    """Endless conversations of five to ten messages, drawn at random and filled with random values."""
    rng = Random(seed)
    with catalog.open(encoding="utf-8") as file:
        sample = list(islice(csv.DictReader(file), 500))

    def fill(message: str) -> str:
        phone = rng.choice(sample)
        return message.format(
            price=rng.randrange(150, 1300),
            weight=rng.randrange(165, 260),
            year=rng.randrange(2021, 2027),
            ram=rng.choice([4, 6, 8, 12]),
            colour=phone["Colours"].split(",")[0].lower(),
            brand=phone["Brand"],
            name=f"{phone['Brand']} {phone['Model']}",
        )

    while True:
        middle = rng.sample(FOLLOW_UPS, rng.randint(3, 8))
        yield [fill(message) for message in (rng.choice(OPENINGS), *middle, rng.choice(ENDINGS))]


def chat(folder: Path, messages: list[str]) -> tuple[float, float]:
    """The seconds that a `chat` process takes to give its first reply, and its peak MiB over all messages."""
    start, replied = perf_counter(), []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*OFFSCRIPT, "chat", folder, "--json"], text=True, **pipes) as process:
        for message in messages:
            print(message, file=process.stdin, flush=True)
            json.loads(process.stdout.readline())
            replied.append(perf_counter())
        # The process's own high-water mark: getrusage would count this one's memory at the fork too.
        status = Path(f"/proc/{process.pid}/status").read_text()
    return replied[0] - start, int(status.partition("VmHWM:")[2].split()[0]) / 1024


def time_turn(bot: Bot, message: str, conversation: str) -> float:
    """The milliseconds of a `send`, which returns once its turn is committed."""
    start = perf_counter()
    bot.send(message, conversation)
    return 1000 * (perf_counter() - start)


def report_turns(folder: Path, rounds: Iterator[list[str]], turns: int, target: float | None = None) -> None:
    messages = ((text, f"c{number}") for number, texts in enumerate(rounds) for text in texts)
    with Bot.load(folder, seed=0) as bot:
        times = [time_turn(bot, text, conversation) for text, conversation in islice(messages, turns)]
    report(f"median of {turns:,} turns", median(times), "ms", target)
    report("95th percentile", quantiles(times, n=20)[-1], "ms")


def compare_ages(folder: Path, rounds: Iterator[list[str]], long: int) -> None:
    """Send the same messages to an old conversation and to young ones, which have had one round before.

    They alternate, since the machine's speed drifts by more than the difference that is looked for.
    """
    pairs, age, times = pairwise(rounds), 0, {"old": [], "young": []}
    with Bot.load(folder, seed=0) as bot:
        while age < long:
            age += len([bot.send(message, "old") for message in next(pairs)[1]])
        for number, (before, messages) in enumerate(islice(pairs, COMPARED_ROUNDS)):
            names = {"old": "old", "young": f"young{number}"}
            for message in before:
                bot.send(message, names["young"])
            for message in messages:
                for which in sorted(names, reverse=len(times["old"]) % 2):
                    times[which].append(time_turn(bot, message, names[which]))
    young, old = median(times["young"]), median(times["old"])
    report("median turn of a young conversation", young, "ms")
    report(f"the same messages after turn {long:,}", old, "ms")
    report("difference", 100 * (old / young - 1), "%")


def report(what: str, value: float, unit: str, target: float | None = None) -> None:
    verdict = "" if target is None else f"target {target:g}: {'met' if value <= target else 'MISSED'}"
    print(f"  {what:<44}{value:8.1f} {unit:<4} {verdict}".rstrip(), flush=True)


def measure(scratch: Path, rows: int, turns: int, long: int) -> None:
    catalog, folder, is_small = scratch / f"phones{rows}.csv", scratch / f"bot{rows}", rows <= 2500
    write_catalog(catalog, rows)
    print(f"{rows:,} rows, {catalog.stat().st_size / 1e6:.1f} MB")
    messages = list(islice(chain.from_iterable(conversations(catalog, 1)), 100))

    start = perf_counter()
    subprocess.run([*OFFSCRIPT, "new", folder, "--catalog", catalog], check=True, stdout=subprocess.DEVNULL)
    making = perf_counter() - start
    (cold, cold_peak), (warm, warm_peak) = chat(folder, messages), chat(folder, messages)
    report("new", making, "s")
    report("new to first reply, with training", making + cold, "s", 10 if is_small else None)
    report("start to first reply, trained", warm, "s")
    report("peak memory of chat, with training", cold_peak, "MiB", 350)
    report("peak memory of chat, trained", warm_peak, "MiB", 350)

    report_turns(folder, conversations(catalog, 2), turns, 10 if is_small else 50)
    if is_small and long:
        compare_ages(folder, conversations(catalog, 3), long)


def advice() -> Iterator[list[str]]:
    rng = Random(0)
    ranges = {"years": (2, 9), "total": (20_000, 90_000), "cost": (3000, 9000), "emergency": (1000, 9000)}
    while True:
        values = {name: rng.randrange(*ends) for name, ends in ranges.items()}
        yield [text.format(**values) for text in ADVICE]


def purchases(folder: Path) -> Iterator[list[str]]:
    """Conversations that end in the checkout, with a phone for which it asks every question."""
    rng, phones = Random(0), [phone for phone in PHONES if "," in phone["Colours"] and int(phone["Stock"])]
    for messages in conversations(folder / "phones.csv", 4):
        phone = rng.choice(phones)
        colour = phone["Colours"].split(",")[0]
        yield [*messages[:-1], *(text.format(**phone, colour=colour) for text in CHECKOUT)]


def measure_template(folder: Path, rounds: Iterator[list[str]], turns: int, long: int) -> None:
    subprocess.run(
        [*OFFSCRIPT, "new", folder, "--template", folder.name], check=True, stdout=subprocess.DEVNULL
    )
    print(f"The {folder.name} template")
    report_turns(folder, rounds, turns)
    if long:
        compare_ages(folder, rounds, long)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, nargs="+", default=[2500, 250_000], help="catalog sizes")
    parser.add_argument("--turns", type=int, default=600, help="turns timed at each size")
    parser.add_argument("--long", type=int, default=2000, help="turns of the long conversation; 0 for none")
    options = parser.parse_args()

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    processor = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0].strip("\t: ")
    print(f"One core of {processor or platform.machine()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        for rows in options.rows:
            measure(Path(scratch), rows, options.turns, options.long)
        shop = Path(scratch, "shop")
        measure_template(shop, purchases(shop), options.turns, options.long)
        measure_template(Path(scratch, "advisor"), advice(), options.turns, options.long)


if __name__ == "__main__":
    main()
