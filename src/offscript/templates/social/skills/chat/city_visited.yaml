kind: graph
begin: ask
states:
  ask:
    say: >-
      {% if entity.country %}I can find {{ entity }} on a map of {{ entity.country | first }}, but that's as near as
      I get.{% else %}I know {{ entity }} only from maps.{% endif %}
    ask: "Do you know {{ entity }} at all?"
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
    next: [museum, outdoors, eat, unsure, else]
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
    say: That beats the guidebook, coming from someone who has actually stood there.
  never:
    examples: ["no", never been, not yet, I'd love to go, only from films]
    say: Then we're equally qualified, and can both imagine it with perfect weather.
  other:
    anything: true
    examples: [a bit, only the airport, my friend lives there, sort of, I passed through]
    say: Nobody knows all of a city, to be fair. Not even the taxi drivers.
