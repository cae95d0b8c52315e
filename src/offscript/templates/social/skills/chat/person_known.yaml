kind: graph
begin: ask
when: entity.description
states:
  ask:
    say: "My one-line note on {{ entity }} says: {{ entity.description }}."
    ask: "How did you first hear of {{ entity }}?"
    next: [school, media, someone, unsure, other]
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
  other:
    anything: true
    examples: [just now, years ago, at work, in a quiz, long story]
    say: I came by it through reading, like everything else. One line is never the whole of anyone.
