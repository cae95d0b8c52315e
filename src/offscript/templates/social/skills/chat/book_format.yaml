kind: graph
begin: ask
when: >-
  not ['kindle', 'audiobook', 'audible', 'e-reader', 'ebook', 'paperback']
  | select('in', history | lower) | list
states:
  ask:
    ask: "How do you like your books: on paper, on a screen or read aloud?"
    mine: I take mine as plain text, with no cover and no smell.
    next: [paper, screen, audio, averse, other]
  paper:
    examples: [paper, real books, paperbacks, I like the smell of a book, hardbacks, a physical copy]
    say: Centuries old and still no need to charge it.
    ask: Do you use a bookmark, or fold the corner?
    mine: I never lose my place, which takes some of the adventure out of it.
    next: [bookmark, fold, place]
  bookmark:
    examples: [a bookmark, always a bookmark, I'd never fold a page, an old receipt, a train ticket]
    say: Librarians everywhere have just relaxed a little.
  fold:
    examples: [I fold the corner, fold it, I dog-ear them, "corners, sorry", I leave it face down]
    say: Your secret is safe. A book ought to look as if something happened to it.
  place:
    anything: true
    examples: [I remember the page, both, neither, whatever is handy, I lose my place, I don't know]
    say: No system is perfect, and losing your place is only a very small reread.
  screen:
    examples: [on a screen, Kindle, ebooks, on my phone, an e-reader, on my tablet]
    say: A whole library in one pocket, and nobody on the train can see what you're reading.
  audio:
    examples: [read aloud, audiobooks, I listen to them, Audible, I listen in the car]
    say: The oldest way of all. Homer's audience never turned a page either.
  averse:
    patterns: [hate|dislike books|reading, not like|enjoy|stand|into books|reading,
               not really like|enjoy|stand|into books|reading, ^i do not read, ^i do not really read,
               ^i never|rarely|hardly read, not ... reader]
    say: Not at all is a perfectly good way to take them. Let's try something else.
    topic: another
  other:
    anything: true
    examples: [all three, any way, I don't mind, it depends, I don't know]
    say: It's the same words whichever door they come in by.
