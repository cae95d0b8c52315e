kind: graph
begin: ask
when: not visitor.favourite_place
states:
  ask:
    ask: What's the best place you've ever been to?
    next: [none, home, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: Perhaps it's still ahead of you. I'd choose Iceland, which reads as if it hasn't quite been finished.
  home:
    examples: [I haven't travelled much, I've never been abroad, nowhere really, I prefer home,
               I can't afford to travel]
    say: You're still well ahead of me. And every home town is somebody's far-off place.
  named:
    anything: true
    examples: [Japan, probably Rome, I loved New Zealand, a little village in Wales, Lisbon last summer]
    then:
      - {to: known, when: mention and (mention.capital or mention.country)}
      - {to: unknown}
  known:
    say: "Ah, {{ mention }}. I've only read about it, so you're the authority here."
    remember: {favourite place: "{{ mention }}"}
    then: why
  unknown:
    say: You have the advantage of me there, as I've never been anywhere.
  why:
    ask: What made that place so good?
    next: [food, people, sights, other]
  food:
    examples: [the food, we ate so well, the restaurants, the wine, the street food]
    say: People set out for the cathedral and come home talking about lunch.
  people:
    examples: [the people, everyone was so friendly, who I was with, it was our honeymoon, the culture]
    say: That's the one thing the guidebook can't book for you.
  sights:
    examples: [the scenery, it was beautiful, the beaches, the architecture, the history, the mountains]
    say: And I expect the photographs came out far too small for it.
  other:
    anything: true
    examples: [everything, the weather, I don't know, just the feel of it, it was peaceful]
    say: That's the sort of thing I can't get from an atlas. Thank you.
