# The words of dates, times and durations. Each kind is a list of phrases, or meanings with their phrases.

# Spellings and Hinglish, as the English word that the kinds below use.
same as:
  today: aaj aj 2day tdy
  tomorrow: tomorow tommorow tommorrow tmrw tmr tmrow tomoro tomm tmw
  tonight: tonite
  morning: subah subha subeh savere sawere
  afternoon: dopahar dopaher dophar dopehar
  evening: shaam sham
  night: raat nite
  oclock: baje bajhe bje bajey baja
  next: agle agley agla agli nxt
  last: pichle pichhle pichli
  every: har each
  daily: roz roj rozana everyday
  minutes: minat mint
  hours: ghanta ghante ghantey ghanton
  day: din dino
  week: hafta hafte haftey hafton hafto haftou
  month: mahina mahine mahiney maheene
  year: saal
  
  monday: somvar somwar
  tuesday: mangalvar mangalwar
  wednesday: budhvar budhwar wensday
  thursday: guruvar guruwar
  friday: shukravar shukrawar
  saturday: shanivar shaniwar
  sunday: ravivar raviwar itwar itvaar
  half: aadha aadhe adha adhe
  "1.5": dedh
  "2.5": dhai dhaai
counted in Hinglish: [oclock, minute, minutes, min, hours, day, week, month, year, evening, afternoon]
# These are English words or names too, so they count only before one of those above.
same as, in Hinglish:
  {is: this, iss: this, ek: "1", do: "2", teen: "3", char: "4", chaar: "4", paanch: "5", panch: "5", che: "6",
   chhe: "6", chah: "6", saat: "7", sat: "7", aath: "8", nau: "9", das: "10", dus: "10", gyarah: "11",
   barah: "12", baarah: "12", pandrah: "15", bees: "20", tees: "30"}

kinds:
  # Numbers
  ordinal:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
     11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
     18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}
  ordinal ending: st, nd, rd, th, tarikh, tareekh, taareekh, tarik
  sign: "$, €, £, ₹, ¥, #, rs, usd, eur, inr"
  before an amount: >-
    +, look at, looking at, priced at, rated at, valued at, table for, party of, room for, group of, number,
    take, buy, order, size, rated, version, option, page
  after an amount: >-
    people, person, pax, of us, of them, of those, of these, percent, k, grand, hundred, thousand, lakh,
    million, star, each, apiece, per, more, out of, log, logo, logon
  street: street, st, road, rd, avenue, ave, lane, drive, boulevard, blvd, square, place, close, court, way
  # With the function words of words.yaml, these show that the number before them counts nothing.
  no noun: >-
    works, sounds, suits, seems, instead, maybe, perhaps, thanks, thank, fine, sharp, latest, onwards, ko, ke,
    ki, ka, se, tak, aur, par, pe, next, every, starting, today, tomorrow, tonight, daily, look, looks

  # Durations. A unit is so many months, days or seconds.
  unit:
    1 seconds: second, seconds, sec, secs
    60 seconds: minute, minutes, min, mins
    3600 seconds: hour, hours, hr, hrs, h
    1 days: day, days, d, night, nights, calendar day, calendar days, full days, whole day
    1 workdays: >-
      working day, working days, business day, business days, work days, workday, workdays, weekdays
    7 days: week, weeks, w, wk, wks
    14 days: fortnight, fortnights
    1 months: month, months, mo, mos, mth, mths
    12 months: year, years, yr, yrs, y
    120 months: decade, decades
  count:
    1: a, an, another, a single, a full, a whole
    2: a couple of, a couple, couple of, couple
    0.5: half a, half an, a half, half of a, half of an, half, ½, a ½
    0.25: a quarter of an, quarter of an, a quarter of a, a quarter, quarter
    0.75: three quarters of an, three quarters of a
  unsure count: a few, few, several, some, many, kuch
  fraction: {0.5: "and a half, and half", 0.25: and a quarter}
  more: more, extra, additional
  one night: overnight, over night
  unsure time: >-
    recurring, repeating, regularly, in a bit, in a while, in a little while, the next day, the same day, week
    after next
  one unit away: {1: "day after, day before", 7: "week after, week before"}
  unsure ending: or two, or three, or more, or less
  hence before: in, in about, in around, in roughly, in exactly, in just, in like, in approximately
  hence after: from now, from today, later, hence, time, me, mein, mei, baad, bad, ke baad
  ago: ago
  age: old, of age
  after something: before, after, prior to, earlier, ahead of, pehle, pahle
  shift: {1: "after, from", -1: "before, prior to"}

  # Times of day
  at: at, at about, at around, at approximately, at exactly, at like, at roughly
  meridiem: {0: "am, a m", 12: "pm, p m"}
  attached meridiem: {0: a, 12: p}
  oclock: oclock, o clock, o"clock, ish, sharp
  military: hours, hrs, h
  between date and time: t
  named hour: {12: "noon, midday, mid day, noonish, 12 noon, twelve noon", 0: "midnight, mid night, 12 midnight"}
  minutes from the hour:
    30: half past, half after, sade, saade, sadhe, saadhe
    15: quarter past, a quarter past, quarter after, a quarter after, sava, sawa
    -15: quarter to, a quarter to, quarter till, a quarter till, quarter of, paune, pone
  past or to: {1: "past, after", -1: "to, till, before"}
  # A bare number after these is an hour, unless it counts something.
  before an hour: by, until, till, til, before, after, alarm for, alarm to, time to, time is, time for
  roughly: around, about, approximately, say
  zone: utc, gmt, cet, cest, bst, ist, est, edt, et, cst, cdt, mst, mdt, pst, pdt, pt, eastern, pacific
  # The hours that each reaches from and to; 24 and above are after midnight.
  part of day:
    0-12: morning, early morning, late morning
    12-19: afternoon, early afternoon, late afternoon
    15-24: evening, early evening, late evening, eve
    18-29: night, late night
  parts of days: {0-12: mornings, 12-19: afternoons, 15-24: evenings, 18-29: "nightly, at nights"}
  activity:
    4-12: wake me, wake up, wake us, wakeup, get up, get me up, breakfast, utha, uthna, uthana, jaga, sunrise
    11-16: lunch, brunch
    16-24: dinner, supper, after work, sunset
    19-27: bed, bedtime
  greeting: good, nice, great, lovely

  # Days
  days from today:
    0: today, later today, this day, eod, end of day, end of the day
    1: tomorrow
    2: day after tomorrow, overmorrow
    -1: yesterday
    -2: day before yesterday
  # Hindi has one word for both directions.
  days either way: {1: kal, 2: "parso, parson"}
  now: now, right now, right away, immediately, abhi
  weekday:
    {0: monday, 1: "tuesday, tues, tue", 2: "wednesday, weds", 3: "thursday, thurs, thur, thu", 4: "friday, fri",
     5: saturday, 6: sunday}
  doubtful weekday: {0: mon, 2: wed, 5: sat, 6: sun}
  before no weekday: i, we, you, he, she, they, the, just, have, has, was, get, got
  weekdays:
    {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays,
     0 1 2 3 4: "weekdays, week days", 5 6: weekends}
  group of weekdays: {0 1 2 3 4: "weekday, week day, workday, work day, working day, business day", 5 6: weekend}
  which:
    this: this
    coming: coming, this coming, upcoming, this upcoming
    next: next, following
    last: last, previous, this past, past
  after next: after next
  before a day: >-
    on, for, by, from, until, till, til, before, after, since, starting, this, next, every, make it, date is,
    date to
  before a stretch: >-
    in, by, until, till, before, after, since, from, during, of, this, next, last, early, mid, late
  before a year: in, by, until, till, before, after, since, during, year, end of, early, mid, late

  # What is worth showing to the calendar parser.
  month: >-
    january, february, july, september, october, november, december, feb, apr, jul, aug, sep, sept, oct, nov,
    dec
  doubtful month: jan, march, mar, april, may, june, jun, august
  after the verb may: i, we, be, have, not, need, want, also, as well
  season: spring, summer, autumn, fall, winter
  period: week, weekend, month, year, quarter
  holiday: >-
    christmas, xmas, easter, thanksgiving, halloween, new year, new years, valentines, valentine, black
    friday, good friday, independence day, labor day, memorial day, mothers day, fathers day, mother day,
    father day
  part of a stretch: end, mid, late
  before a calendar word: the, of, this, next, last, coming, following, end, beginning, start, early, mid, late

  # Recurrences
  every: {1: "every, every single, once every, once a, once per", 2: "every other, every alternate, alternate"}
  several times: twice a, twice per, twice, thrice a, thrice, times a, times per, times every
  frequency:
    HOURLY 1: hourly
    DAILY 1: daily
    WEEKLY 1: weekly
    WEEKLY 2: fortnightly
    MONTHLY 1: monthly
    MONTHLY 3: quarterly, every quarter
    YEARLY 1: yearly, annually
  unsure weekdays: {0 1 2 3 4: weekday}
  unsure frequency: {WEEKLY 2: "biweekly, bi weekly", MONTHLY 2: "bimonthly, bi monthly"}
  # 'The nightly rate' is a price, and nothing recurs.
  price: rate, rates, cost, price, fee, charge, room
  last day: last day, end
  of the month: of the month, of every month, of month, every month

  # Between the pieces of a phrase
  opens a phrase: "on, in, at, the"
  joins: "on, in, at, the, of, for, from, between, by, around, about, starting, during, ko, ki, ke, ka"
  range: to, till, til, until, through, thru, up to, se
  list: and, or, &, aur, ya
  exception: except, except on, except for, but not, but not on, apart from, other than, excluding
  correction: "no, not, sorry, i mean, actually, make it, make that, rather"
