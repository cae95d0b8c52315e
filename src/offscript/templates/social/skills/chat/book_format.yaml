kind: graph
begin: ask
states:
  ask:
    ask: "How do you like your books: on paper, on a screen or read aloud?"
    next: [paper, screen, audio, other]
  paper:
    examples: [paper, real books, paperbacks, I like the smell of a book, hardbacks, a physical copy]
    say: Centuries old and still no need to charge it.
    ask: Do you use a bookmark, or fold the corner?
    next: [bookmark, fold, place]
  bookmark:
    examples: [a bookmark, always a bookmark, I'd never fold a page, an old receipt, a train ticket]
    say: Librarians everywhere have just relaxed a little.
  fold:
    examples: [I fold the corner, fold it, I dog-ear them, "corners, sorry", I leave it face down]
    say: Your secret is safe. A book ought to look as if something happened to it.
  place:
    anything: true
    examples: [I remember the page, both, neither, whatever is handy, I lose my place]
    say: Losing your place now and then is only a very small reread.
  screen:
    examples: [on a screen, Kindle, ebooks, on my phone, an e-reader, on my tablet]
    say: A whole library in one pocket, and nobody on the train can see what you're reading.
  audio:
    examples: [read aloud, audiobooks, I listen to them, Audible, I listen in the car]
    say: The oldest way of all. Homer's audience never turned a page either.
  other:
    anything: true
    examples: [all three, any way, I don't mind, I don't read much, it depends]
    say: It's the same words whichever door they come in by.
