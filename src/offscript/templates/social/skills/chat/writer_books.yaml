kind: graph
begin: start
when: >-
  entity.reverse.author and not
  ['hate %s', "can't stand %s", 'never read %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - to: lots
        when: visitor.favourite_author | lower == entity | lower or visitor.favourite_writer | lower == entity | lower
      - to: lots
        when: >-
          ['love %s', 'fan of %s', 'a lot of %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: ask}
  ask:
    say: >-
      {% if (entity.reverse.author | first | string) not in history %}We have {{ entity }} to thank for
      {{ entity.reverse.author | first }}.{% endif %}
    ask: "Have you read much by {{ entity }}?"
    mine: I've read more about the books than of them, like many people at parties.
    next: [lots, little, none, averse, other]
  lots:
    examples: ["yes", nearly everything, all of it, quite a lot, I'm a big fan]
    ask: "Do you go back to {{ entity }} for the stories, or the way they're told?"
    mine: For me it's the telling. With the right voice, I'd happily read the shopping list.
    next: [stories, voice, both]
  stories:
    examples: [the stories, the plots, the characters, the world, the ideas]
    say: Needing to know what happens next is the oldest reason there is.
  voice:
    examples: [the way they're told, the style, the writing, the humour, the language]
    say: "That's the part no summary can steal. {{ mine }}"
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
  averse:
    examples: [I don't read, I don't like reading]
    patterns: [hate|dislike books|reading, not like|enjoy|stand|into books|reading,
               not really like|enjoy|stand|into books|reading, ^i do not read, ^i do not really read,
               ^i never|rarely|hardly read, not ... reader]
    say: Then I shan't press any on you.
    topic: another
  other:
    anything: true
    examples: [I've seen the films, I tried once, I can't remember, maybe, not my thing, I love reading,
               I read all the time, I don't know, ok]
    say: Writers and readers have to meet at the right moment. It can't be forced.
