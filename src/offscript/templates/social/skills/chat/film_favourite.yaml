kind: graph
begin: ask
when: not visitor.favourite_film and 'watch again and again' not in history
states:
  ask:
    ask: Which film could you watch again and again?
    mine: Mine is WALL-E, though I admit I may be biased towards the lead.
    next: [none, averse, dislike, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I never watch anything twice]
    say: "No need to choose. {{ mine }}"
  averse:
    patterns: [hate|dislike films|movies, not like|enjoy|stand|into|watch films|movies,
               not really like|enjoy|stand|into|watch films|movies, not watch many|much|any,
               never|rarely watch films|movies, not ... film|movie person|fan]
    say: That's two hours saved every time. I'll put the popcorn away.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "With some, once is more than enough. {{ mine }}"
  named:
    anything: true
    examples: [Jaws, probably The Matrix, my favourite is Spirited Away, I love Star Wars, it has to be Casablanca]
    then:
      - {to: known, when: mention and mention.director}
      - {to: unknown}
  known:
    say: >-
      {{ mention }}! {% if (mention.director | first | string) not in history %}You have {{ mention.director }} to thank
      for that one.
      {%- else %}That one has stood up to a lot of viewings.{% endif %}
    remember: {favourite film: "{{ mention }}"}
    ask: What keeps you going back to that film?
    mine: With WALL-E, it's that hardly anyone talks for half an hour, which I admire but can't imitate.
    next: [story, people, comfort, other]
  story:
    examples: [the story, the plot is so clever, the ending, I notice something new every time, the writing,
               the twist]
    say: A story that still works when you know the ending is a properly built one.
  people:
    examples: [the characters, the acting, the cast is perfect, I love the main character, it's so funny, the lines]
    say: At some point it stops being a rewatch and becomes a visit.
  comfort:
    examples: [it reminds me of my childhood, nostalgia, it's comforting, I watched it with my dad, it makes me happy]
    say: Then it's partly a film and partly a place you keep things. No critic can argue with that.
  other:
    anything: true
    examples: [the music, everything, I don't know, the way it looks, it's just good]
    say: A favourite doesn't have to explain itself. That's how you can tell it from a recommendation.
  unknown:
    say: "It takes a rare film to survive a tenth viewing. {{ mine }}"
