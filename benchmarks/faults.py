"""Whether anything acknowledged is lost or done twice under faults, and how late a crowd of reminders is.

python benchmarks/faults.py [kills | lateness] [--db sqlite | postgresql] [--kills 50] [--reminders 10000]

It needs Linux and PostgreSQL's programs, starts all that it uses itself, and exits with 1 if an audit fails.
"""

import argparse
import signal
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from fault_parts import kills, lateness

DATABASES = ("sqlite", "postgresql")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=("kills", "lateness"))
    parser.add_argument("--db", choices=DATABASES)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--reminders", type=int, default=10_000)
    parser.add_argument(
        "--unsafe",
        action="store_true",
        help="show that the audit can fail: retry under new message ids, with synchronous_commit off",
    )
    given, passed = parser.parse_args(), []
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for database in [given.db] if given.db else DATABASES:
        if given.part != "lateness":
            passed.append(kills.measure(database, given.kills, unsafe=given.unsafe))
        if given.part != "kills":
            passed.append(lateness.measure(database, given.reminders))
    print("\nThe audit passes." if all(passed) else "\nThe audit FAILS.")
    sys.exit(not all(passed))
