# Adjectives that grade any attribute, by the end that they point to. `good` and `bad` follow a column's `better`.
# Comparatives and superlatives are derived, except for those listed in `irregular`.
high: >-
  high, big, large, long, huge, massive, much, many, lots of, a lot of, plenty, loads of, tons of, heaps of, ample,
  generous, increase, increased, extra, a lot, enormous, wide, strong, powerful, beefy, above average, above the average,
  towards the top end, towards the top, at the top end, at the high end, on the high end, on the higher end, at the upper end
low: >-
  low, small, short, little, few, tiny, minimal, reduce, reduced, decrease, narrow, modest, limited, below average, below the average,
  towards the bottom end, towards the bottom, at the bottom end, at the low end, on the low end, on the lower end, at the lower end
# More of a speed, but less of a time.
fast: fast, quick, rapid, speedy
slow: slow
good: >-
  good, great, decent, excellent, nice, amazing, awesome, superb, fantastic, brilliant, solid, top, outstanding,
  high quality, top notch, impressive, killer, reasonable, sensible, fair, improved, upgrade, serious, proper, terrific
bad: bad, poor, weak, terrible, awful, rubbish, lousy, mediocre, disappointing, crap, crappy, pathetic, meh, horrible
middle: medium, average, moderate, mid, mid range, midrange, middling, normal, mid size, mid sized, moderately, in between,
  in the middle, middle of the road
irregular:
  good: [better, best]
  bad: [worse, worst]
  much: [more, most]
  little: [less, least]
  far: [further, furthest]
# Adjectives that are a complaint whatever the attribute: 'that's ridiculous' after a price.
excessive: steep, ridiculous, insane, crazy, outrageous, excessive, extortionate
# What a question word asks for when nothing else in the question names a column.
questions:
  where: address, location, area, neighbourhood, city, region, country, origin
  when: year, date, opening hours
  who: author, brand, maker, artist, director, producer
