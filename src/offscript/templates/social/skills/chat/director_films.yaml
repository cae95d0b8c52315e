kind: graph
begin: ask
when: entity.reverse.director
states:
  ask:
    say: "{{ entity }} directed {{ entity.reverse.director | first }}, for a start."
    ask: "Which of the films by {{ entity }} would you show a newcomer?"
    next: [none, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I haven't seen any]
    say: "Then {{ entity.reverse.director | first }} is as good a door as any."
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
    say: You may well know the films better than my notes do.
    then: style
  style:
    ask: "Could you spot a film by {{ entity }} without the credits?"
    next: [could, couldnt, other]
  could:
    examples: ["yes", straight away, the style is obvious, within five minutes, I think so]
    say: That's handwriting, done with a crew of two hundred. I don't know how anyone manages it.
  couldnt:
    examples: ["no", probably not, I doubt it, they're all different, I don't notice that stuff]
    say: Some directors would take that as praise. You were busy believing it.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of]
    say: It would make a good parlour game, if a rather long one.
