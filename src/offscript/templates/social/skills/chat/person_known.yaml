kind: graph
begin: ask
when: entity.description and visitor.favourite_music | lower != entity | lower
states:
  ask:
    say: >-
      {% if entity.description not in history %}My one-line note on {{ entity }} says:
      {{ entity.description }}.{% endif %}
    ask: "How did you first hear of {{ entity }}?"
    mine: I came by the name through reading, like everything else.
    next: [school, media, someone, unsure, stranger, other]
  school:
    examples: [at school, in a history lesson, we studied them, at university, from a teacher]
    say: So some of it does stick. A teacher somewhere would be pleased.
  media:
    examples: [on TV, in a documentary, I read a book, online, in a film, on the radio]
    say: "That's often the way: a name goes by, and you find you want the rest."
  someone:
    examples: [from my parents, a friend told me, my dad talked about them, through my family, someone mentioned them]
    say: So the name came with a person attached. Those tend to stay.
  unsure:
    examples: [I can't remember, I don't know, I've always known, everyone knows them, no idea]
    say: Some names seem to come already installed. I know the feeling.
  stranger:
    patterns: [never|not heard of, not know who]
    say: Then this is the first time, and I'm glad to have made the introduction.
  other:
    anything: true
    examples: [just now, years ago, at work, in a quiz, long story]
    say: "Names have a way of getting about. {{ mine }}"
