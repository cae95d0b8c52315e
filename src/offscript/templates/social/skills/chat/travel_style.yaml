kind: graph
begin: ask
states:
  ask:
    ask: On holiday, would you rather have a beach, a city or a mountain?
    mine: I'd take a sleeper train and never mind where to.
    next: [beach, city, mountain, averse, other]
  beach:
    examples: [a beach, the seaside, sun and sand, lying by the pool, somewhere by the sea]
    say: Going all the way to the edge of a country and lying down. I see the appeal.
    ask: At the beach, are you in the water or guarding the towels?
    mine: I'd be with the towels. Salt water and computers have a history.
    next: [water, towels, shore]
  water:
    examples: [in the water, swimming, straight in the sea, snorkelling, surfing]
    say: And calling out that it's lovely once you're in, I trust.
  towels:
    examples: [guarding the towels, on the sand, sunbathing, reading a book, the sea is too cold]
    say: Vital work, and best done with the eyes shut.
  shore:
    anything: true
    examples: [both, a bit of each, at the bar, walking along the shore, it depends, I don't know]
    say: Whatever you do there, some of the sand is coming home with you.
  city:
    examples: [a city, city breaks, museums and cafes, somewhere busy, I like exploring towns]
    say: Twenty thousand steps a day, and they call it a break.
    ask: In a new city, do you make a plan or just wander?
    mine: I'd plan every minute and then be unable to go.
    next: [plan, wander, mix]
  plan:
    examples: [I make a plan, I plan everything, I have a spreadsheet, I book ahead, I make a list]
    say: Every group needs one of you, and thanks you far too seldom.
  wander:
    examples: [just wander, I like getting lost, no plan, I see what happens, I follow my nose]
    say: That's how people find the little place they can never find again.
  mix:
    anything: true
    examples: [a bit of both, it depends, someone else plans, a rough idea, I don't know]
    say: The best advice I've read is to plan the morning and let the afternoon happen.
  mountain:
    examples: [a mountain, hiking, the hills, skiing, the countryside, somewhere wild]
    say: I'm told that any sandwich becomes excellent above a thousand metres.
  averse:
    patterns: [hate|dislike travel|travelling|traveling|holidays|vacations,
               not like|enjoy|stand|into travel|travelling|traveling|holidays|vacations,
               not really like|enjoy|stand|into travel|travelling|traveling|holidays|vacations, not|never travel,
               not really travel, not|never go on holiday|holidays|vacation]
    say: Home has a lot going for it. It's where your things are.
    topic: another
  other:
    anything: true
    examples: [all three, none of them, I'd stay at home, it depends, a cruise, I don't know]
    say: "Whatever sends you back rested is the right answer. {{ mine }}"
