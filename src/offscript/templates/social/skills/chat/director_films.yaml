kind: graph
begin: ask
when: entity.reverse.director
states:
  ask:
    say: >-
      {% if (entity.reverse.director | first | string) not in history %}{{ entity }} directed
      {{ entity.reverse.director | first }}, for a start.{% endif %}
    ask: "Which of the films by {{ entity }} would you show a newcomer?"
    mine: I'd start at the beginning and go in order, but I'm very literal.
    next: [none, averse, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I haven't seen any]
    say: "Then {{ entity.reverse.director | first }} is as good a door as any."
  averse:
    patterns: [hate|dislike films|movies, not like|enjoy|stand|into|watch films|movies,
               not really like|enjoy|stand|into|watch films|movies, not watch many|much|any,
               never|rarely watch films|movies, not ... film|movie person|fan]
    say: Then the newcomer will have to manage alone. Let's leave the cinema.
    topic: another
  named:
    anything: true
    examples: [the first one, probably Jaws, Spirited Away, the most recent one, I'd start with Psycho]
    then:
      - {to: known, when: mention and mention.director and (entity | string) in (mention.director | string)}
      - {to: unknown}
  known:
    say: "{{ mention }} is a good way in."
    then: style
  unknown:
    say: There's more than one way in, and my notes don't have them all.
  style:
    ask: "Could you spot a film by {{ entity }} without the credits?"
    mine: I'd be lost without the credits. They're the only part I can read.
    next: [could, couldnt, other]
  could:
    examples: ["yes", straight away, the style is obvious, within five minutes, I think so]
    say: That's handwriting, done with a crew of two hundred. I don't know how anyone manages it.
  couldnt:
    examples: ["no", probably not, I doubt it, they're all different, I don't notice that stuff]
    say: Some directors would take that as praise. You were busy believing it.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I don't know, ok]
    say: It would make a good parlour game, if a rather long one.
