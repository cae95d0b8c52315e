import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from offscript.language.times import Duration, Timing, almanac, find_times, settle, time_words
from offscript.language.tokens import tokenize

BERLIN = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 3, 10, 15, tzinfo=BERLIN)
BEFORE_SUMMER_TIME = datetime(2027, 3, 27, 10, tzinfo=BERLIN)
WORKDAYS = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"


def read(text, now=WEDNESDAY, **options):
    return find_times(text, tokenize(text), now, **options)


def shown(timing: Timing) -> str:
    parts = [day.isoformat().removeprefix("2027-") for day in timing.days]
    parts += [f"{clock:%H:%M}" for clock in timing.clocks]
    parts += [timing.duration and timing.duration.iso, timing.rule]
    return " ".join(filter(None, [*parts, timing.vague and "vague", timing.invalid and "invalid"]))


def said(text, now=WEDNESDAY, **options):
    return " | ".join(map(shown, read(text, now, **options)))


def moment(text, now):
    [timing] = read(text, now)
    [day], [clock] = timing.days or (now.date(),), timing.clocks
    return settle(day, clock, now)


def phrasings(table):
    """Each meaning with its phrasings, which semicolons divide."""
    rows = [(text.strip(), meaning) for meaning, texts in table.items() for text in texts.split(";")]
    return pytest.mark.parametrize(("text", "meaning"), rows)


@phrasings(
    {
        "03-10 21:00": "tonight at 9; at nine tonight; this evening at 9; 9 p.m. today; aaj raat 9 baje",
        "03-11 07:00": "wake me tomorrow at 7; tomorrow morning at seven; 7am tmrw; tomorrow 07:00",
        "06:30": "wake me at half past six; at 6.30 in the morning; morning 6:30; subah sade 6 baje",
        "03-10 16:30 PT1H30M": "in an hour and a half; in 90 mins; 1.5 hours from now; dedh ghante baad",
        "03-12 17:00": "day after tomorrow 5 pm; at 17:00 the day after tomorrow; parso shaam 5 baje",
        "04-01": "pay rent on the 1st; on the first; the 1st of the next month; April 1st; 1 tarikh ko",
        "08:00 20:00": "take 2 pills at 8; at eight take two; 8 o'clock; table for 4 at 8; 8:00",
        "03-11 06:00": "kal subah 6 baje utha dena; kal subha chhe baje; alarm for 6 tomorrow morning",
        "03-09 17:00": "yesterday at 5pm; 5 in the afternoon yesterday",
        "03-12 20:00": "dinner on Friday at 8; Fri 8pm; Friday the 12th at 20:00; 2027-03-12T20:00",
        "03-11 01:00": "tonight at 1; at one tonight; aaj raat ek baje",
        "12:45": "quarter to 1 pm; a quarter to one in the afternoon; 15 minutes before 1pm",
        "03-11": "tomorrow; tomorrow evening; table for 2 tomorrow; kal",
        "03-11 | 07:00": "tomorrow morning, remind me to call Ann at 7",
        "03-19": "Friday next week; next week Friday; a week on Friday; 19 March; Fri, Mar 19, 2027",
        "12-24": "Christmas Eve; the day before Christmas; Dec 24th; 24/12/2027; 24.12.2027",
        "2029-03-10 P2Y": "in two years; two years from now; in 2 years' time; do saal baad",
        "03-15 P3D": "in 3 working days",
        "03-11 P1D": "the next business day",
        "03-16 15:00": "Tues. at 3pm",
        "03-10 23:50": "ten to midnight tonight; at 10 to midnight tonight",
        "2028-02-29": "29 February",
    }
)
def test_a_moment_is_read(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        f"09:00 {WORKDAYS}": "every weekday at 9am; weekdays at 09:00; 9am every Monday to Friday;"
        "every day at 9am except Saturday and Sunday",
        "09:00 FREQ=DAILY;BYHOUR=9,11,13,15,17;BYMINUTE=0": "drink water every 2 hours from 9 to 6;"
        "every two hours between 9am and 6pm; every 2 hrs 9-6",
        "FREQ=MONTHLY;BYMONTHDAY=31": "monthly on the 31st; the 31st of every month; each month on the 31st",
        "09:00 FREQ=DAILY": "daily at 9am; every morning at 9; at 9 am every day; roz subah 9 baje",
        "FREQ=WEEKLY;BYDAY=MO,FR": "on Mondays and Fridays; every Mon, Fri; weekly on Monday and Friday",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU": "every other Tuesday; every 2 weeks on Tuesday",
        "FREQ=MONTHLY;BYDAY=-1FR": "the last Friday of every month; monthly on the last Friday",
        "FREQ=YEARLY;BYMONTH=5;BYMONTHDAY=3": "every year on 3 May; every May 3rd",
        "09:00 FREQ=DAILY | 17:00 FREQ=DAILY": "every day at 9am and 5pm; at 9am and 5pm daily",
        "FREQ=MONTHLY;BYMONTHDAY=1 | FREQ=MONTHLY;BYMONTHDAY=15": "the 1st and 15th of every month",
        "09:00 FREQ=WEEKLY;BYDAY=FR": "Friday mornings at 9; har shukravaar subah 9 baje",
        f"22:00 {WORKDAYS}": "weeknights at 10",
        "FREQ=DAILY vague": "twice a day; 3 times a day; daily except Christmas; din mein do baar;"
        "every morning and evening",
    }
)
def test_a_recurrence_is_never_one_moment(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "P2D": "2 days; a couple of days; 2 working days; a room for two nights; a 2-day trip",
        "P14D": "a fortnight; two weeks",
        "PT48H": "48 hours; forty-eight hrs",
        "P6M": "half a year; six months",
        "P2Y6M": "2.5 years; two and a half years; 2 years and 6 months; dhai saal",
        "P1D": "overnight; within a day",
        "PT1H30M": "1h30; an hour and a half; 1 hour 30 minutes",
        "P2D | P3D": "2-3 days; two or three days",
    }
)
def test_a_duration_is_read(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "03-04 04-03": "03/04/2027",
        "03-12 03-19": "next Friday",
        "03-12 03-13": "Friday the 13th",
        "03-12 03-13 00:00": "Friday at midnight",
        "03-10 03-17 17:00": "Wednesday at 5pm",
        "03-11 03-14": "tomorrow, the 14th",
        "03-15 vague": "next week; agle hafte",
        "2029-03-01 vague": "in March 2029",
        "2029-01-01 vague": "2029; by 2029",
        "vague": "next summer; a few days; in a bit; in the evening; on Diwali; the third Tuesday",
        "19:00 vague": "at 7 pm EST; 7 in the evening PST; 7pm London time; 7pm in the morning",
        "invalid": "February 30; 25:00; 31 April; 13/13/2027; at 7:75; on the 32nd; 99999999 years",
    }
)
def test_what_is_unclear_is_left_open(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "04-03 | 04-07": "from 3 to 7 April; April 3-7; 3-7 April; between the 3rd and the 7th of April",
        "03-15 | 03-17": "Monday to Wednesday",
        "03-16 | 03-18": "Tuesday until Thursday",
        "12-30 | 2028-01-02": "from 30 December to 2 January; Dec 30 to the 2nd",
        "03-11 15:00 | 03-11 17:00": "tomorrow from 3 to 5pm; 3-5pm tomorrow",
        "03-12 | 03-13": "Friday, no, Saturday",
        "03-12 | P3D": "Friday for 3 nights",
        "P3D | 03-12": "3 nights from Friday; for 3 days from Friday",
    }
)
def test_a_range_or_a_correction_gives_two(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "": "$2000; 2000 dollars; put 2500 in; for 4 people; take 2 pills; call 555-123-4567; may I; I sat;"
        "the second one; at 12 High Street; open 24/7; 3/4 inch; on the 3rd floor; good morning; 500 a month;"
        "the nightly rate; in black;"
        "my 5 year old; look at 2; priced at 250; I'm April; five to six people; 7; every one of them"
    }
)
def test_amounts_and_ordinary_words_are_no_times(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "07:00 19:00": "7; 7ish; make it seven",
        "07:30 19:30": "seven thirty; 730; 7.30; half seven",
        "19:00": "19; 1900",
        "invalid": "25",
        "": "4 people",
    }
)
def test_a_bare_number_answers_a_question_about_the_time(text, meaning):
    assert said(text, expected="time") == meaning


@phrasings({"04-05": "the 5th; 5th; fifth", "03-15": "15; 15/3", "invalid": "45", "": "for 2"})
def test_a_bare_number_answers_a_question_about_the_day(text, meaning):
    assert said(text, expected="date") == meaning


@phrasings(
    {"03-05": "on Friday; on the 5th", "2026-03-12": "March 12", "03-09": "kal", "03-07": "3 days ago"}
)
def test_a_day_can_be_sought_in_the_past(text, meaning):
    assert said(text, past=True) == meaning


@phrasings(
    {
        "03-10 15:20 PT20M": "remind me in 20; wake me up in 20 please; remind me in 20m; bees minute baad",
        "03-10 16:30 PT1H30M": "in 1h30; in 1h 30m; in 1 hour 30; in another 90 minutes",
        "03-10 18:30 PT3H30M": "saade teen ghante baad",
        "07:30": "0730; alarm for 0730; wake me 7.30; wake me half 7; 7 : 30 a . m .; 7 . 30 am",
        "18:00": "remind me at 1800; 1800 hrs; eighteen hundred hours; 18h00; 6pm CET; 6pm my time",
        "03-11 19:30": "tomorrow 1930; 1930 tomorrow; 19h30 tomorrow; kal shaam 7 bajkar 30 minute",
        "03-11 15:00": "this time tomorrow; kal din me 3 baje; kal ke liye dopahar 3 baje",
        "03-11 12:00": "12:00 noon tomorrow; tomorrow at 12 lunchtime; Thursday ' s at noon",
        "03-10 20:35": "twenty-five to nine tonight; aaj raat 9 baje se 25 minute pehle",
        "03-11 23:59": "end of tomorrow; tomorrow EOD",
        "03-13 07:00": "7am Satruday; first thing Saturday at 7",
        "03-11 21:00": "tomorrow 9p",
        "03-13": "remind me sat; remind me 13th; back Sat",
        "03-10 15:00": "now; remind me right now",
        "17:00": "change reminder 2 to 5pm; remind me at 5pm to put in 20",
        "03-11": "remind me to pay 450 tomorrow; buy Easter eggs tomorrow; first thing tomorrow morning",
        "": "now remind me to eat; not now; wake me up first; remind me to call 911;"
        "version 1.2.10; rated 4/5",
    }
)
def test_the_time_of_an_alert_is_read(text, meaning):
    assert said(text) == meaning


@phrasings(
    {
        "2028-05-21": "May 21,2028; 21-May-28; May 21 '28; 2028/21/May; 21. May 2028; 20280521; 2028 05 21;"
        "the May 21, 2028 sales; 21 / 5 / 2028; 21.5.28; twenty-first of May twenty twenty eight;"
        "May 21 two thousand and twenty-eight; 21 May next year",
        "08-27": "8 / 27; 27/08; on 27.8; August ki 27th; the last Friday of August",
        "12-25 10:00": "12/25 10 am; Dec 25 10 am; Dec 25 10:00 am 2027; Christmas morning at 10",
        "03-31": "end of the month; the last day of March; month end",
        "04-13": "the second Tuesday of next month; Tuesday the 13th; Tuesday, week 15",
        "03-19": "two Fridays from now; the Friday before the 21st; the following Friday;"
        "12th se ek hafte baad",
        "03-18": "next Thursday; a week tomorrow",
        "03-26": "Good Friday; Friday of the week after next; the Friday before Easter",
        "03-26 P14D": "Friday in two weeks",
        "2028-11-24": "Black Friday 2028; the day after Thanksgiving next year",
        "2026-12-25": "last Christmas",
    }
)
def test_a_date_of_the_calendar_is_read(text, meaning):
    assert said(text) == meaning


def test_a_window_holds_each_step_though_they_form_no_grid():
    [timing] = read("every 90 minutes between 8am and 1pm on weekdays")
    times = rrulestr(timing.rule, dtstart=datetime(2027, 3, 12))[:5]
    assert [f"{at:%a %H:%M}" for at in times] == [
        "Fri 08:00",
        "Fri 09:30",
        "Fri 11:00",
        "Fri 12:30",
        "Mon 08:00",
    ]


def test_a_span_counts_the_tokens_that_were_given():
    text = "Ann ' s call at 7 . 30 pm please"
    [timing], tokens = read(text), tokenize(text)
    assert text[tokens[timing.start].start : tokens[timing.end - 1].end] == "at 7 . 30 pm"


def test_a_span_holds_its_own_words_but_not_its_role():
    text = "table for 4 at 7 and a room from Friday until the 3rd of April"
    tokens = tokenize(text)
    written = [text[tokens[found.start].start : tokens[found.end - 1].end] for found in read(text)]
    assert written == ["at 7", "Friday", "the 3rd of April"]


def test_hinglish_survives_the_mending_of_typos():
    text = "kal shaam 6 baje"
    tokens = [replace(token, word="shame") if token.word == "shaam" else token for token in tokenize(text)]
    assert shown(find_times(text, tokens, WEDNESDAY)[0]) == "03-11 18:00"


def test_times_are_in_the_zone_of_the_user():
    evening = datetime(2027, 6, 30, 18, tzinfo=ZoneInfo("America/Los_Angeles"))
    assert moment("at 7:30pm", evening) == evening.replace(hour=19, minute=30)
    assert moment("Friday 4pm", evening) == evening.replace(month=7, day=2, hour=16)
    for zone in (ZoneInfo("Asia/Kolkata"), BERLIN, timezone(timedelta(hours=-3))):
        now = WEDNESDAY.astimezone(zone)
        assert moment("tomorrow at 9am", now) == datetime(2027, 3, 11, 9, tzinfo=zone)


def test_days_keep_the_wall_clock_and_hours_do_not():
    assert moment("tomorrow at 9am", BEFORE_SUMMER_TIME) == datetime(2027, 3, 28, 7, tzinfo=UTC)
    assert said("in 24 hours", BEFORE_SUMMER_TIME) == "03-28 11:00 PT24H"
    assert said("daily at 9am", BEFORE_SUMMER_TIME) == "09:00 FREQ=DAILY"
    assert Duration(days=1).after(BEFORE_SUMMER_TIME).time() == time(10)
    assert moment("tomorrow 2:30am", BEFORE_SUMMER_TIME) is None


def test_an_hour_that_comes_twice_is_told_apart():
    now = datetime(2027, 10, 31, 2, 30, tzinfo=BERLIN)
    later = moment("in an hour", now)
    assert later.astimezone(UTC) - now.astimezone(UTC) == timedelta(hours=1)
    assert Duration(seconds=60).after(later).astimezone(UTC) - later.astimezone(UTC) == timedelta(minutes=1)


@pytest.mark.parametrize(
    ("iso", "words"),
    [
        ("P2Y", "2 years"),
        ("P1Y6M", "1 year and 6 months"),
        ("P14D", "2 weeks"),
        ("PT1H30M", "1 hour and 30 minutes"),
        ("P1M2DT48H", "1 month, 2 days and 48 hours"),
        ("P0D", "0 days"),
    ],
)
def test_a_duration_is_written_both_ways(iso, words):
    assert (Duration.parse(iso).iso, str(Duration.parse(iso))) == (iso, words)


@pytest.mark.parametrize("iso", ["", "P", "PT", "P1DT", "2 days", "P1H", "P-1D"])
def test_a_bad_duration_is_refused(iso):
    with pytest.raises(ValueError, match="ISO 8601"):
        Duration.parse(iso)


def test_months_are_counted_on_the_calendar():
    assert Duration.parse("P2W") == Duration(days=14)
    assert Duration(months=24).total_seconds == 2 * 365.25 * 86_400
    assert Duration.between(date(2027, 1, 31), date(2027, 3, 1)) == Duration(1, 1)
    assert Duration(months=1).after(datetime(2027, 1, 31, tzinfo=BERLIN)).date() == date(2027, 2, 28)


def test_the_library_is_loaded_only_for_a_stretch():
    script = """
import sys
from datetime import UTC, datetime
from offscript.language.times import find_times
from offscript.language.tokens import tokenize
for text in "$5000, two, 12 High Street, 2 days, in two years, Friday at 7, 3 June, in May".split(","):
    find_times(text, tokenize(text), datetime.now(UTC))
    assert ("recognizers_text" in sys.modules) == ("May" in text), text
"""
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True)


def test_a_message_has_a_budget_of_calls_to_the_library():
    found = read("; ".join(f"July {2030 + count}" for count in range(29)))
    assert [not timing.days for timing in found] == [index >= almanac.MOST_CALLS for index in range(29)]


def test_the_end_of_a_very_long_message_is_left_unread():
    assert said("tomorrow " + "blah " * 2000 + "at 5pm") == "03-11 | vague"


def test_threads_read_alike():
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(said, (f"August {year}" for year in range(2030, 2054))))
    assert found == [f"{year}-08-01 vague" for year in range(2030, 2054)]


FIGURES = [
    "0",
    "1",
    "2",
    "7",
    "12",
    "24",
    "31",
    "99",
    "730",
    "2029",
    "99999999",
    "7.30",
    "٣",
    "two",
    "twenty",
]
COMMON = ("at", "in", "on", "the", "of", "to", "and", "every", "next", "pm", "days", "March", "Friday")
WORDS = st.sampled_from(sorted(time_words())) | st.sampled_from(FIGURES) | st.sampled_from(COMMON)
GAPS = st.sampled_from([" ", " ", " ", " ", "", ":", "-", "/", ", ", "."])
TEXTS = st.lists(st.tuples(WORDS, GAPS).map("".join), max_size=10).map("".join) | st.text(max_size=40)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TEXTS, st.booleans(), st.sampled_from([None, "date", "time"]))
def test_any_text_gives_spans_in_order(text, past, expected):
    found = read(text, past=past, expected=expected)
    assert all(0 <= timing.start < timing.end <= len(tokenize(text)) for timing in found)
    assert all(first.end <= second.start for first, second in pairwise(found))
    assert all(shown(timing) for timing in found)


@settings(derandomize=True)
@given(st.builds(Duration, st.integers(0, 1200), st.integers(0, 4000), st.integers(0, 10**7)))
def test_a_duration_survives_iso(duration):
    assert Duration.parse(duration.iso) == duration
