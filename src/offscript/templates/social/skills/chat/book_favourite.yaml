kind: graph
begin: ask
when: not visitor.favourite_book
states:
  ask:
    ask: Which book would you press into a friend's hands?
    next: [none, nonreader, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: It's a lot to ask of one book. I'd hand over The Hitchhiker's Guide to the Galaxy, and then hover.
  nonreader:
    examples: [I don't read, I'm not much of a reader, I don't like books, I never have time to read,
               I haven't read one in years]
    say: No shame in that. I've done enough reading for the two of us.
  named:
    anything: true
    examples: [Pride and Prejudice, probably The Hobbit, my favourite is Frankenstein, Harry Potter, I love Dune]
    then:
      - {to: known, when: mention and mention.author}
      - {to: unknown}
  known:
    say: "{{ mention }}! {{ mention.author }} could hardly ask for a better review."
    remember: {favourite book: "{{ mention }}"}
    ask: Would you lend out your own copy of a favourite book?
    next: [lend, keep, other]
  lend:
    examples: ["yes", of course, I already have, I lend books all the time, happily]
    say: Generous. A lent book is a present that hasn't been told yet.
  keep:
    examples: ["no", never, I'd never get it back, they can buy their own, it's too precious]
    say: Wise. Many a fine library is made of other people's optimism.
  other:
    anything: true
    examples: [it depends on the friend, maybe, it's on my Kindle, I don't own it, I got it from the library]
    say: The recommendation is the real gift. The rest is stationery.
  unknown:
    say: I'll take that on trust. I'd hand over The Hitchhiker's Guide to the Galaxy, and then hover.
