kind: graph
begin: ask
states:
  ask:
    say: >-
      {% if entity.author %}{{ entity }} is the work of {{ entity.author }}.{% else %}I'm always glad when a book
      comes up.{% endif %}
    ask: "Have you read {{ entity }}?"
    next: [read, liked, disliked, school, screen, unread, other]
  read:
    examples: ["yes", I have, years ago, I've just finished it, I'm reading it now]
    ask: "How did you get on with {{ entity }}?"
    next: [liked, disliked, other]
  liked:
    examples: [I loved it, it's wonderful, I couldn't put it down, many times, one of my favourites, it was good]
    say: Then you've more to come. A good book is a different one ten years later.
  disliked:
    examples: [I hated it, I didn't like it, I gave up on it, it was a slog, boring, I couldn't get into it]
    say: No book suits everyone. It has other readers, and you have other books.
  school:
    examples: [we did it at school, I had to for an exam, in English class, I studied it, only because I was made to]
    say: Few books are at their best with an essay due. It might be better company now.
  screen:
    examples: [I've seen the film, only the movie, I watched the series, I saw the adaptation, I know it from TV]
    say: Then the faces have been chosen for you, but there will be rooms you haven't been in.
  unread:
    examples: ["no", not yet, never, it's on my list, "it's on my shelf, unread"]
    say: It'll wait. That's the great courtesy of books.
  other:
    anything: true
    examples: [I can't remember, parts of it, maybe, it was okay, I'm not sure]
    say: Books leave a mark or they don't, and it can take years to find out which.
