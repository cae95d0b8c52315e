kind: graph
begin: start
when: >-
  not ['never read %s', 'not read %s', "n't read %s", 'to read %s', 'hate %s', 'hated %s']
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - {to: pitch, when: visitor.favourite_book | lower == entity | lower}
      - to: pitch
        when: >-
          ['love %s', 'loved %s', 'i like %s', 'you make of %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - to: read
        when: >-
          ['i read %s', "'ve read %s", 'just read %s', 'reading %s', 'finished %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - to: ask
        when: >-
          ['talk about %s', 'me about %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: pitch}
  ask:
    say: >-
      {% if entity.author and (entity.author | string) not in history %}{{ entity }} is the work of
      {{ entity.author }}.{% endif %}
    ask: "Have you read {{ entity }}?"
    mine: I know more about it than of it, which is a bad habit of mine.
    next: [read, liked, disliked, school, screen, unread, other]
  read:
    examples: ["yes", I have, years ago, I've just finished it, I'm reading it now]
    ask: "How did you get on with {{ entity }}?"
    mine: I get on with every book, so my opinion isn't worth much.
    next: [liked, disliked, other]
  pitch:
    ask: "What would you tell someone who was about to start {{ entity }}?"
    mine: I'd tell them to skip the introduction. It always gives away the ending.
    next: [persevere, liked, disliked, screen, unread, other]
  persevere:
    examples: [stick with it, it starts slowly, take your time, give it a few chapters, don't give up]
    say: That would make an honest sticker for a great many covers.
  liked:
    examples: [I loved it, it's wonderful, I couldn't put it down, many times, one of my favourites, it was good,
               you'll love it, you're in for a treat]
    say: Then you've more to come. A good book is a different one ten years later.
  disliked:
    examples: [I hated it, I didn't like it, I gave up on it, it was a slog, boring, I couldn't get into it,
               don't bother]
    say: No book suits everyone. It has other readers, and you have other books.
  school:
    examples: [we did it at school, I had to for an exam, in English class, I studied it, only because I was made to]
    say: Few books are at their best with an essay due. It might be better company now.
  screen:
    examples: [I've seen the film, only the movie, I watched the series, I saw the adaptation, I know it from TV]
    say: Then the faces have been chosen for you, but there will be rooms you haven't been in.
  unread:
    examples: ["no", not yet, never, it's on my list, "it's on my shelf, unread", I haven't read it]
    say: It'll wait. That's the great courtesy of books.
  other:
    anything: true
    examples: [I can't remember, parts of it, maybe, it was okay, I'm not sure, I don't know, ok]
    say: Books leave a mark or they don't, and it can take years to find out which.
