"""Dates, times of day, durations and recurrences in a message."""

from offscript.language.times.duration import Duration
from offscript.language.times.finder import find_times
from offscript.language.times.lexicon import time_words
from offscript.language.times.timing import Timing, settle

__all__ = ["Duration", "Timing", "find_times", "settle", "time_words"]
