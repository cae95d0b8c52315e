"""Start-up time, turn time and memory on one core, over generated catalogs and a plan. Linux only.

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
from itertools import chain, count, islice, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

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


def time_turns(folder: Path, turns: Iterator[tuple[str, str]]) -> list[float]:
    """The milliseconds of each `send`, which returns once its turn is committed."""
    from offscript import Bot

    times = []
    with Bot.load(folder, seed=0) as bot:
        for conversation, message in turns:
            start = perf_counter()
            bot.send(message, conversation)
            times.append(1000 * (perf_counter() - start))
    return times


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

    numbered = zip(count(), conversations(catalog, 2))
    times = time_turns(folder, islice(((f"c{n}", text) for n, texts in numbered for text in texts), turns))
    report(f"median of {turns:,} turns", median(times), "ms", 10 if is_small else 50)
    report("95th percentile", quantiles(times, n=20)[-1], "ms")

    if is_small and long:
        # The same hundred messages open and close it, so that only its length differs.
        between = islice(chain.from_iterable(conversations(catalog, 3)), max(long - 200, 0))
        times = time_turns(folder, (("long", text) for text in chain(messages, between, messages)))
        report("one conversation: median of turns 10 to 100", median(times[9:100]), "ms")
        report(f"the same messages, up to turn {len(times):,}", median(times[-91:]), "ms")


def measure_plan(scratch: Path, turns: int) -> None:
    rng, folder = Random(0), scratch / "advisor"
    subprocess.run(
        [*OFFSCRIPT, "new", folder, "--template", "advisor"], check=True, stdout=subprocess.DEVNULL
    )
    ranges = {"years": (2, 9), "total": (20_000, 90_000), "cost": (3000, 9000), "emergency": (1000, 9000)}
    drawn = ({name: rng.randrange(*ends) for name, ends in ranges.items()} for _ in count())
    messages = ((f"c{n}", text.format(**values)) for n, values in enumerate(drawn) for text in ADVICE)
    times = time_turns(folder, islice(messages, turns))
    print("The advisor template")
    report(f"median of {turns:,} turns", median(times), "ms")
    report("95th percentile", quantiles(times, n=20)[-1], "ms")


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
        measure_plan(Path(scratch), options.turns)


if __name__ == "__main__":
    main()
