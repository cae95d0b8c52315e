kind: graph
begin: ask
when: entity.reverse.author
states:
  ask:
    say: "We have {{ entity }} to thank for {{ entity.reverse.author | first }}."
    ask: "Have you read much by {{ entity }}?"
    next: [lots, little, none, other]
  lots:
    examples: ["yes", nearly everything, all of it, quite a lot, I'm a big fan]
    ask: "Do you go back to {{ entity }} for the stories, or the way they're told?"
    next: [stories, voice, both]
  stories:
    examples: [the stories, the plots, the characters, the world, the ideas]
    say: Needing to know what happens next is the oldest reason there is.
  voice:
    examples: [the way they're told, the style, the writing, the humour, the language]
    say: So do I. With the right voice, I'd happily read the shopping list.
  both:
    anything: true
    examples: [both, I can't separate them, everything, I don't know, neither]
    say: With the good ones, it's hard to find the join.
  little:
    examples: [just one, a couple, a little, only at school, only the famous one]
    say: Then the rest is still ahead of you. Devoted readers would pay for that.
  none:
    examples: ["no", nothing, not yet, never, I keep meaning to]
    say: "You could start with {{ entity.reverse.author | first }}. A first page costs nothing in a bookshop."
  other:
    anything: true
    examples: [I've seen the films, I tried once, I can't remember, maybe, not my thing]
    say: Writers and readers have to meet at the right moment. It can't be forced.
