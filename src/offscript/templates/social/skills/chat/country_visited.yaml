kind: graph
begin: ask
states:
  ask:
    ask: "Have you ever been to {{ entity }}?"
    next: [been, home, wish, never, other]
  been:
    examples: ["yes", I went last year, a few times, on holiday, "once, long ago"]
    ask: "What surprised you about {{ entity }}?"
    next: [people, food, land, nothing, else]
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
    examples: [nothing, nothing really, I can't remember, it was as I expected, I was too young]
    say: Then I shall go on trusting the guidebooks.
  else:
    anything: true
    examples: [the prices, the traffic, everything, the trains, how quiet it was]
    say: That's what I miss by reading. Nobody writes down the things you notice on the spot.
  home:
    examples: [I live there, I'm from there, I was born there, it's my home, I used to live there]
    say: Then I'd better not lecture you on it.
    ask: "What do visitors always get wrong about {{ entity }}?"
    next: [visitors]
  visitors:
    anything: true
    examples: [the weather, they only see the capital, the food, nothing really, I don't know]
    say: I'll take a local's word over a guidebook's any day.
  wish:
    examples: [I'd love to go, not yet, it's on my list, one day, I'm going next year]
    say: Looking forward to a place is a good part of the trip, and the only free one.
  never:
    examples: ["no", never, I haven't, it doesn't appeal, I've never been abroad]
    say: That makes two of us.
  other:
    anything: true
    examples: [only the airport, sort of, my sister has, I can't remember, nearly]
    say: I've only been by atlas myself. The legroom is excellent.
