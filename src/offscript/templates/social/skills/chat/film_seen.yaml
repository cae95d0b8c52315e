kind: graph
begin: start
when: >-
  not ['never seen %s', 'not seen %s', "n't seen %s", 'to see %s', 'to watch %s', 'hate %s', 'hated %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - {to: scene, when: visitor.favourite_film | lower == entity | lower}
      - to: scene
        when: >-
          ['love %s', 'loved %s', 'i like %s', 'you make of %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - to: seen
        when: >-
          ['saw %s', 'seen %s', 'watched %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - to: ask
        when: >-
          ['talk about %s', 'me about %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: scene}
  ask:
    ask: "Have you seen {{ entity }}?"
    mine: I know it only on paper, which is a dim way to see a film.
    next: [liked, seen, disliked, unseen, other]
  seen:
    examples: ["yes", I have, a long time ago, I saw it last week, once]
    ask: "What did you think of {{ entity }}?"
    mine: I've only read the reviews, so any opinion of mine would be borrowed.
    next: [liked, disliked, middling, other]
  liked:
    examples: [I loved it, it's brilliant, one of my favourites, so many times, it was really good, I liked it]
    say: Then it did what every film hopes to.
    then: scene
  scene:
    ask: "Is there a moment in {{ entity }} that stays with you?"
    mine: I know films only from reading, so what stays with me is mostly the cast list.
    next: [ending, blank, unwatched, disliked, moment]
  ending:
    examples: [the ending, the last scene, the opening, the final twist, the very beginning]
    say: The ends are where a film is fastened on. Get those right and people forgive a lot of middle.
  blank:
    examples: ["no", not really, I can't remember, the whole thing, I can't pick one, I don't know]
    say: Sometimes it's the mood that stays, and the scenes go their own way.
  unwatched:
    examples: [I haven't seen it, I've only seen the trailer]
    patterns: [not|never seen|saw|watched, not see|watch it]
    say: Then they're all still ahead of you, and I'll spoil none of them.
  moment:
    anything: true
    examples: ["yes", the chase, when they finally meet, the music, the bit on the boat, ok]
    say: It's odd what lasts of a film. Years of work, and most people take home about a minute.
  disliked:
    examples: [I hated it, I didn't like it, it was boring, overrated, I fell asleep, not my thing]
    say: That's allowed. I hope the seat was comfortable, at least.
  middling:
    examples: [it was okay, not bad, it was fine, some good bits, a bit long]
    say: Three stars, then. The least quoted of all reviews.
  unseen:
    examples: ["no", not yet, never, it's on my list, I've only seen the trailer]
    say: Then I'll say nothing of the plot. You can only see it for the first time once.
  other:
    anything: true
    examples: [I can't remember, maybe, parts of it, I'm not sure, my brother has, I don't know, ok]
    say: "Some films leave more of a mark than others. {{ mine }}"
