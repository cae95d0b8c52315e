# The words of dates, times and durations. Each kind is a list of phrases, or meanings with their phrases.

# Spellings and Hinglish, as the English word that the kinds below use.
same as:
  today: aaj aj 2day tdy
  tomorrow: tomorow tommorow tommorrow tmrw tmr tmrow tomoro tomorro tomm tmw tmro tomoz 2moro 2morrow
  tonight: tonite tonigt
  morning: subah subha subeh subh savere sawere saverey sabere morn
  afternoon: dopahar dopaher dophar dopehar dopeher dupahar dupehar dopahr arvo
  evening: shaam sham saam
  night: raat raath nite
  oclock: baje bajhe bje bajey baja bajay baaje
  next: agle agley agale agla agli aglay nxt
  last: pichle pichhle pichli
  every: har each
  daily: roz roj rozana rojana rozaana pratidin everyday
  minutes: minat mint minit minto minton minuto
  hours: ghanta ghante ghantey ghanton ghanto ghantay gante
  day: din dino dinon
  week: hafta hafte haftey hafton hafto haftou saptah
  month: mahina mahine mahiney maheene mahino mahinon
  year: saal
  times: baar
  monday: somvar somwar somvaar somwaar
  tuesday: mangalvar mangalwar mangalvaar mangalwaar
  wednesday: budhvar budhwar budhvaar budhwaar budvar budwar wensday wendsday
  thursday: guruvar guruwar guruvaar guruwaar veervar veerwar brihaspativar
  friday: shukravar shukrawar shukravaar shukrawaar sukravar firday fridy
  saturday: shanivar shaniwar shanivaar shaniwaar sanivar
  sunday: ravivar raviwar ravivaar raviwaar itwar itwaar itvar itvaar
  half: aadha aadhe adha adhe aadhey adhey
  "1.5": dedh derh
  "2.5": dhai dhaai adhai
counted in Hinglish:
  [oclock, times, bajkar, bajke, minute, minutes, min, hours, day, week, month, year, evening, afternoon,
   tarikh, tareekh]
# These are English words or names too, so they count only before one of those above.
same as, in Hinglish:
  {is: this, iss: this, isi: this, ek: "1", do: "2", teen: "3", tin: "3", char: "4", chaar: "4", paanch: "5",
   panch: "5", paach: "5", che: "6", chhe: "6", chah: "6", cheh: "6", chheh: "6", saat: "7", sat: "7", aath: "8",
   ath: "8", nau: "9", das: "10", dus: "10", gyarah: "11", gyara: "11", gyaarah: "11", barah: "12", baarah: "12",
   bara: "12", pandrah: "15", pandra: "15", bees: "20", pachees: "25", pachis: "25", tees: "30", chalis: "40",
   chaalis: "40", paintalis: "45", pachas: "50", pachaas: "50"}
# One slip from these is no other word.
often misspelt: tomorrow tuesday wednesday thursday saturday january february september october november december

kinds:
  # Numbers
  ordinal:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
     11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth,
     18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth}
  ordinal ending: >-
    st, nd, rd, th, tarikh, tareekh, taareekh, tarik, tareek, taarek, taarikh, th tarikh, th tareekh, th tareek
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
    ki, ka, se, tak, aur, par, pe, next, every, starting, today, tomorrow, tonight, daily, look, looks, mein, weeknights
  alert: >-
    remind, remind me, remind us, reminder, reminders, alarm, alarms, timer, wake, wake me, wake me up, wake up,
    ping me, alert me, notify me, nudge me, buzz me, snooze, yaad, utha, jaga
  to whom: remind me, remind us, wake me, wake me up, ping me, alert me
  before a position: reminder, alarm, change, move, no
  before an alert's hour: for, to, around, about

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
  unit of an alert: {1 seconds: s, 60 seconds: m}
  count:
    1: a, an, another, a single, a full, a whole
    2: a couple of, a couple, couple of, couple
    0.5: half a, half an, a half, half of a, half of an, half, ½, a ½
    0.25: a quarter of an, quarter of an, a quarter of a, a quarter, quarter
    0.75: three quarters of an, three quarters of a, paun, paune, pauna
    1.25: sava, sawa
  fraction before: {0.5: "sade, saade, sadhe, saadhe", 0.25: "sava, sawa", -0.25: "paune, pone"}
  unsure count: a few, few, several, some, many, kuch
  fraction: {0.5: "and a half, and half", 0.25: and a quarter}
  more: more, extra, additional
  one night: overnight, over night
  unsure time: >-
    recurring, repeating, regularly, in a bit, in a while, in a little while, in a moment, next day, the following day,
    the same day, top of the hour, next hour, thodi der, every so often, every now and then
  one unit away: {1: "day after, day before, night before", 7: "week after, week before"}
  unsure ending: or two, or three, or more, or less
  hence before: abhi se, in, in about, in around, in roughly, in exactly, in just, in like, in approximately
  hence after: >-
    from now, from right now, from today, after now, later, hence, time, me, mein, mei, main, men, baad, bad, ke baad,
    ke bad, baad me, baad mein
  before a length: in, for, every, after, within, of, about, lasts, takes
  ago: ago
  age: old, of age
  after something: before, after, prior to, earlier, prior, ahead of, pehle, pahle
  earlier, in Hinglish: pehle, pahle
  shift: {1: "after, from, following", -1: "before, prior to"}

  # Times of day
  at: at, at about, at around, at approximately, at exactly, at like, at roughly, circa
  meridiem: {0: "am, a m, in the am, in the a m", 12: "pm, p m, in the pm, in the p m"}
  after twelve: {0: midnight, 12: "noon, midday"}
  attached meridiem: {0: a, 12: p}
  oclock: oclock, o clock, o"clock, ish, sharp
  minutes follow: bajkar, bajke, baj kar, baj ke, bajakar
  military: hours, hrs, h
  between date and time: t
  named hour:
    {12: "noon, midday, mid day, noonish", 0: "midnight, mid night, aadhi night"}
  minutes from the hour:
    30: half past, half after, sade, saade, sadhe, saadhe
    15: quarter past, a quarter past, quarter after, a quarter after, sava, sawa
    -15: >-
      quarter to, a quarter to, quarter till, a quarter till, quarter of, a quarter of, quarter til,
      quarter before, a quarter before, paune, pone
  past or to: {1: "past, after", -1: "to, till, til, before"}
  # A bare number after these is an hour, unless it counts something.
  before an hour: by, until, till, til, before, after, alarm for, alarm to, time to, time is, time for
  roughly: around, about, approximately, say
  zone: >-
    utc, gmt, cet, cest, bst, ist, est, edt, et, cst, cdt, ct, mst, mdt, pst, pdt, pt, eet, msk, sgt, hkt, jst, aest,
    aedt, eastern, pacific, central time, mountain time, uk time, india time, your time, their time
  own zone: my time, local time
  # The hours that each reaches from and to; 24 and above are after midnight.
  part of day:
    0-12: morning, early morning, late morning, mid morning, first thing, at dawn, daybreak, breakfast time
    11-16: lunchtime, lunch time, day me, day mein
    12-19: afternoon, early afternoon, late afternoon, mid afternoon
    15-24: evening, early evening, late evening, eve, dusk, dinnertime, dinner time, teatime
    18-29: night, late night, late at night, last thing
  parts of days: {0-12: mornings, 12-19: afternoons, 15-24: evenings, 18-29: "nightly, nights"}
  weeknights: {17-24: "weeknight, weeknights, week nights"}
  activity:
    4-12: wake me, wake up, wake us, wakeup, get up, get me up, breakfast, utha, uthna, uthana, jaga, sunrise
    11-16: lunch, brunch
    16-24: dinner, supper, after work, sunset
    19-27: bed, bedtime
  greeting: good, nice, great, lovely, happy, merry

  # Days
  days from today:
    0: today, later today, this day, otd, the current day, current date
    1: tomorrow
    2: day after tomorrow, overmorrow
    -1: yesterday
    -2: day before yesterday
  # Hindi has one word for both directions.
  days either way: {1: "kal, kl", 2: "parso, parson, parsoon, parsu", 3: "tarso, tarson, narso, narson"}
  now: now, right now, right away, straight away, immediately, asap, as soon as possible, abhi
  before no now: for, by, not, until, till, from, just, and, is, are, am
  this time: this time, this very time
  end of a day: eod, end of day, end of the day, day end
  end of: end of, end of the
  weeks from this: {2: "week after next, next to next week", -2: week before last}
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
    coming: coming, this coming, upcoming, this upcoming, aane wale, aane vale
    next: next
    following: following
    after next: next to next
    last: last, previous
    past: this past, past
  after next: after next
  before a day: >-
    on, for, by, from, until, till, til, before, after, since, starting, this, next, every, make it, date is,
    date to, date to be, due, dated
  after a day: ko, ke liye, ke pehle, se pehle, tak, par
  before a stretch: >-
    in, by, until, till, before, after, since, from, during, of, this, next, last, early, mid, late
  before a year: in, by, until, till, before, after, since, during, year, end of, early, mid, late

  # The calendar
  month:
    {1: january, 2: "february, feb", 4: apr, 7: "july, jul", 8: aug, 9: "september, sep, sept", 10: "october, oct",
     11: "november, nov", 12: "december, dec"}
  doubtful month: {1: jan, 3: "march, mar", 4: april, 5: may, 6: "june, jun", 8: august}
  between month and day: the, ki
  no date: 24 7
  edge of a month: {1: "start, beginning", -1: end}
  which month:
    nearest: of the month, of month
    0: of this month
    1: of next month, of the next month
  end of this month: month end
  which year: {0: this year, 1: "next year, the next year", -1: last year}
  after the verb may: i, we, be, have, not, need, want, also, as well
  season: spring, summer, autumn, fall, winter
  period: week, weekend, month, year, quarter
  # A month and a day, then any weekday that it moves on to (Monday is 0). Where countries differ, it is the US day.
  holiday:
    1 1: new year, new years
    1 15 0: mlk day, martin luther king day, martin luther king jr day
    1 26: republic day
    2 2: groundhog day
    2 14: valentine, valentines, st valentine, saint valentine
    2 15 0: presidents day, president day
    3 8: womens day, women day, international women day
    3 17: st patrick day, st patricks day, saint patrick day, saint patricks day
    4 1: april fool, april fools
    4 22: earth day
    5 1: may day, workers day, international workers day
    5 5: cinco de mayo
    5 8 6: mother day, mothers day
    5 25 0: memorial day
    6 15 6: father day, fathers day
    6 19: juneteenth
    7 4: independence day
    7 14: bastille day
    9 1 0: labor day, labour day
    10 2: gandhi jayanti
    10 8 0: columbus day
    10 31: halloween
    11 1: all saints day
    11 5: guy fawkes day, guy fawkes night, bonfire night
    11 11: veterans day, remembrance day
    11 22 3: thanksgiving
    11 23 4: black friday
    11 26 0: cyber monday
    12 24: christmas eve, xmas eve
    12 25: christmas, xmas
    12 26: boxing day
    12 31: >-
      new year eve, new years eve, nye, end of the year, end of this year, last day of the year, last day of this year
    easter -47: shrove tuesday, mardi gras
    easter -46: ash wednesday
    easter -7: palm sunday
    easter -3: maundy thursday
    easter -2: good friday
    easter -1: easter saturday, holy saturday
    easter 0: easter, easter sunday
    easter 1: easter monday
    easter 39: ascension day
    easter 49: pentecost, whit sunday
    easter 50: whit monday
    moon: >-
      eid, eid al fitr, eid al adha, ramadan, diwali, holi, dussehra, raksha bandhan, hanukkah, passover, yom kippur,
      rosh hashanah, chinese new year, lunar new year
  part of a stretch: end, mid, late
  before a calendar word: the, of, this, next, last, coming, following, end, beginning, start, early, mid, late

  # Recurrences
  every: {1: "every, every single, once every, once a, once per", 2: "every other, every alternate, alternate"}
  several times: twice a, twice per, twice, thrice a, thrice, times a, times per, times every, times each, times in a
  frequency:
    HOURLY 1: hourly
    DAILY 1: daily, every daily
    DAILY 2: every dusre day, every doosre day, alternate days
    WEEKLY 1: weekly
    WEEKLY 2: fortnightly
    MONTHLY 1: monthly
    MONTHLY 3: quarterly, every quarter
    MONTHLY 6: semi annually, semiannually, half yearly
    YEARLY 1: yearly, annually
  unsure weekdays: {0 1 2 3 4: weekday}
  unsure frequency: {WEEKLY 2: "biweekly, bi weekly", MONTHLY 2: "bimonthly, bi monthly"}
  # 'The nightly rate' is a price, and nothing recurs.
  price: rate, rates, cost, price, fee, charge, room
  last day: last day, end
  on the hour: on the hour
  times, in Hinglish: times
  monthly on: monthly on the, month on the, months on the
  of the month: of the month, of every month, of month, every month

  # Between the pieces of a phrase
  opens a phrase: "on, in, at, the"
  joins: >-
    on, in, at, the, of, for, from, between, by, around, about, approximately, starting, during, ko, ki, ke, ka,
    ke liye, ke day, par, pe, tak
  range: to, till, til, until, through, thru, up to, se
  list: and, or, &, aur, ya
  exception: but, except, except on, except for, but not, but not on, apart from, other than, excluding
  correction: "no, not, sorry, i mean, actually, make it, make that, rather"
