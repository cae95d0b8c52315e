kind: graph
begin: ask
when: not visitor.favourite_place and "best place you've been" not in history
states:
  ask:
    ask: What's the best place you've ever been to?
    mine: I've never been anywhere, but I'd choose Iceland, which reads as if it isn't quite finished.
    next: [none, home, dislike, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: "Perhaps it's still ahead of you. {{ mine }}"
  home:
    examples: [I haven't travelled much, I've never been abroad, nowhere really, I prefer home,
               I can't afford to travel]
    patterns: [hate|dislike travel|travelling|traveling|holidays|vacations,
               not like|enjoy|stand|into travel|travelling|traveling|holidays|vacations,
               not really like|enjoy|stand|into travel|travelling|traveling|holidays|vacations, not|never travel,
               not really travel, not|never go on holiday|holidays|vacation]
    say: Every home town is somebody's far-off place.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Not everywhere lives up to the brochure. {{ mine }}"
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
    say: "The best places are seldom the ones on the posters. {{ mine }}"
  why:
    ask: What made that place so good?
    mine: What I like in a place is a good description, that being all I get.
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
    say: It's seldom anything you could find in an atlas.
