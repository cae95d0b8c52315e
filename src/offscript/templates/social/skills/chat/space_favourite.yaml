kind: graph
begin: ask
when: not visitor.favourite_planet
states:
  ask:
    ask: Do you have a favourite planet?
    next: [earth, saturn, mars, pluto, which, none, other]
  earth:
    examples: [Earth, this one, our own, "Earth, obviously", the one I live on]
    say: Hard to beat for amenities. It's the only one known to have toast.
    remember: {favourite planet: Earth}
  saturn:
    examples: [Saturn, the one with the rings, "Saturn, for the rings", I love Saturn, it has to be Saturn]
    say: Mine too. All that grandeur, and it's less dense than water.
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
    next: [earth, saturn, mars, pluto, other]
  none:
    examples: ["no", I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: They won't take it personally. Mine is Saturn, which clearly dressed for the occasion.
  other:
    anything: true
    examples: [Jupiter, Neptune, Venus, Mercury, Uranus]
    then:
      - {to: known, when: mention and mention.parent_astronomical_body}
      - {to: unknown}
  known:
    say: "{{ mention }}! Lovely from a distance, which is much the safest way to enjoy it."
    remember: {favourite planet: "{{ mention }}"}
  unknown:
    say: Mine is Saturn, which clearly dressed for the occasion.
