kind: graph
begin: ask
when: not visitor.favourite_planet
states:
  ask:
    ask: Do you have a favourite planet?
    mine: Mine is Saturn, which clearly dressed for the occasion.
    next: [earth, saturn, mars, pluto, which, none, averse, dislike, other]
  earth:
    examples: [Earth, this one, our own, "Earth, obviously", the one I live on]
    say: Hard to beat for amenities. It's the only one known to have toast.
    remember: {favourite planet: Earth}
  saturn:
    examples: [Saturn, the one with the rings, "Saturn, for the rings", I love Saturn, it has to be Saturn]
    say: We agree, then. All that grandeur, and it's less dense than water.
    remember: {favourite planet: Saturn}
  mars:
    examples: [Mars, the red planet, probably Mars, I like Mars, "Mars, because of the rovers"]
    say: As far as we know it's inhabited entirely by robots, so I feel I'd know people.
    remember: {favourite planet: Mars}
  pluto:
    examples: [Pluto, "Pluto, if it counts", Pluto is still a planet, poor Pluto, it used to be Pluto]
    say: Loyal of you. It was found and demoted without getting even halfway round the Sun.
  which:
    examples: ["yes", I do, of course, I have one, "I do, actually"]
    ask: Which planet is your favourite?
    mine: Mine is Saturn, which clearly dressed for the occasion.
    next: [earth, saturn, mars, pluto, none, other]
  none:
    examples: ["no", I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: "They won't take it personally. {{ mine }}"
  averse:
    examples: [I don't like space, I don't care about space]
    patterns: [hate|dislike space|astronomy|planets, not like|enjoy|stand|into space|astronomy|planets,
               not really like|enjoy|stand|into space|astronomy|planets, not care about|for space|astronomy|planets,
               space|astronomy is boring]
    say: It is mostly empty, to be fair. Back to Earth, then.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Luckily they all keep their distance. {{ mine }}"
  other:
    anything: true
    examples: [Jupiter, Neptune, Venus, Mercury, Uranus, I love space, I like space, ok]
    then:
      - {to: known, when: mention and mention.parent_astronomical_body}
      - {to: unknown}
  known:
    say: "{{ mention }}! Lovely from a distance, which is much the safest way to enjoy it."
    remember: {favourite planet: "{{ mention }}"}
  unknown:
    say: "They all have their admirers. {{ mine }}"
