kind: graph
begin: start
when: >-
  not ['never been to %s', 'not been to %s', "n't been to %s", 'to go to %s', 'to visit %s', 'going to %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - {to: home, when: "entity | lower in [visitor.home | lower, visitor.origin | lower]"}
      - {to: been, when: visitor.favourite_place | lower == entity | lower}
      - to: been
        when: >-
          ['been to %s', 'went to %s', 'visited %s', 'back from %s', 'was in %s', 'lived in %s', 'holiday in %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: "Have you ever been to {{ entity }}?"
    mine: I've only been by atlas. The legroom is excellent.
    next: [been, home, wish, never, other]
  been:
    examples: ["yes", I went last year, a few times, on holiday, "once, long ago"]
    ask: "What surprised you about {{ entity }}?"
    mine: Everything would surprise me, starting with having arrived.
    next: [people, food, land, nothing, never, else]
  people:
    examples: [the people, how friendly everyone was, the culture, the customs, the way of life]
    say: That's what travellers nearly always say, and it never makes the postcards.
  food:
    examples: [the food, how good the food was, the coffee, the portions, what they eat for breakfast]
    say: I've read that the quickest way to know a country is its supermarket.
  land:
    examples: [the scenery, how beautiful it was, the size of it, the weather, the heat]
    say: Maps do leave out nearly everything that matters.
  nothing:
    examples: [nothing, nothing really, I can't remember, it was as I expected, I was too young, I don't know]
    say: Then I shall go on trusting the guidebooks.
  else:
    anything: true
    examples: [the prices, the traffic, everything, the trains, how quiet it was]
    say: No place is quite what the guidebook says, I gather.
  home:
    examples: [I live there, I'm from there, I was born there, it's my home, I used to live there]
    say: Then I'd better not lecture you on it.
    ask: "What do visitors always get wrong about {{ entity }}?"
    mine: I'd get all of it wrong, having only the guidebook to go on.
    next: [blameless, visitors]
  blameless:
    examples: [nothing really, I don't know, I can't think of anything, not much, no idea]
    say: It's hard to see a place as a visitor once you know where the bins go.
  visitors:
    anything: true
    examples: [the weather, they only see the capital, the food]
    say: No country is quite like its postcards, I suppose.
  wish:
    examples: [I'd love to go, not yet, it's on my list, one day, I'm going next year]
    say: Looking forward to a place is a good part of the trip, and the only free one.
  never:
    examples: ["no", never, I haven't, it doesn't appeal, I've never been abroad]
    say: "It isn't going anywhere. {{ mine }}"
  other:
    anything: true
    examples: [only the airport, sort of, my sister has, I can't remember, nearly, I don't know, ok]
    say: "It's a big world, and nobody gets round all of it. {{ mine }}"
