kind: graph
begin: start
when: >-
  not ['never been to %s', 'not been to %s', "n't been to %s", 'to go to %s', 'to visit %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - {to: home, when: "entity | lower in [visitor.home | lower, visitor.origin | lower]"}
      - to: tip
        when: visitor.favourite_place | lower == entity | lower or visitor.favourite_city | lower == entity | lower
      - to: tip
        when: >-
          ['been to %s', 'went to %s', 'visited %s', 'back from %s', 'was in %s', 'lived in %s', 'love %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: ask}
  ask:
    say: >-
      {% if entity.country and (entity.country | first | string) not in history %}My atlas has {{ entity }} in
      {{ entity.country | first }}.{% endif %}
    ask: "Do you know {{ entity }} at all?"
    mine: I know it only from maps, where it's very quiet.
    next: [been, home, never, other]
  been:
    examples: ["yes", I've been there, I went for a weekend, quite well, I visited last year]
    then: tip
  home:
    examples: [I live there, I grew up there, it's my home town, I used to live there, I work there]
    say: A local! Then I'll put the guidebook away.
    then: tip
  tip:
    ask: "Where would you send someone with one free afternoon in {{ entity }}?"
    mine: I'd send them to the library, but then I'd say that of anywhere.
    next: [museum, outdoors, eat, unsure, never, else]
  museum:
    examples: [a museum, the art gallery, the cathedral, the old town, the castle]
    say: Good. I like a plan that ends in a gift shop.
  outdoors:
    examples: [the park, along the river, just walk around, the beach, up the hill for the view]
    say: Cities do seem to be at their best when you aren't queuing for them.
  eat:
    examples: [a cafe, the market, a good pub, out for lunch, a little restaurant I know]
    say: Sightseeing from a chair, with something on a plate. Very sound.
  unsure:
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, I can't remember]
    say: Then we'll have them get lost. It's how most good afternoons start.
  else:
    anything: true
    examples: [the shops, the stadium, the zoo, anywhere but the centre, somewhere else]
    say: One afternoon is never enough anyway. That's how cities get you back.
  never:
    examples: ["no", never been, not yet, I'd love to go, only from films]
    say: "Then you can still imagine it with perfect weather. {{ mine }}"
  other:
    anything: true
    examples: [a bit, only the airport, my friend lives there, sort of, I passed through, I don't know, ok]
    say: Nobody knows all of a city, to be fair. Not even the taxi drivers.
