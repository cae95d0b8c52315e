kind: graph
begin: ask
when: not visitor.favourite_book and "into a friend's hands" not in history
states:
  ask:
    ask: Which book would you press into a friend's hands?
    mine: I'd hand over The Hitchhiker's Guide to the Galaxy, and then hover.
    next: [none, nonreader, dislike, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: "It's a lot to ask of one book. {{ mine }}"
  nonreader:
    patterns: [hate|dislike books|reading, not like|enjoy|stand|into books|reading,
               not really like|enjoy|stand|into books|reading, ^i do not read, ^i do not really read,
               ^i never|rarely|hardly read, not ... reader, never have time to read,
               not read one|any|anything in|for|since]
    say: No shame in that. I've done enough reading for the two of us.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "A warning can be as useful as a recommendation. {{ mine }}"
  named:
    anything: true
    examples: [Pride and Prejudice, probably The Hobbit, my favourite is Frankenstein, Harry Potter, I love Dune]
    then:
      - {to: known, when: mention and mention.author}
      - {to: unknown}
  known:
    say: >-
      {{ mention }}! {% if (mention.author | string) not in history %}{{ mention.author }}{% else %}An author{% endif %}
      could hardly ask for a better review.
    remember: {favourite book: "{{ mention }}"}
    ask: Would you lend out your own copy of a favourite book?
    mine: I'd lend mine gladly, but I have neither a copy nor a shelf to miss it from.
    next: [lend, keep, other]
  lend:
    examples: ["yes", of course, I already have, I lend books all the time, happily]
    say: Generous. A lent book is a present that hasn't been told yet.
  keep:
    examples: ["no", never, I'd never get it back, they can buy their own, it's too precious]
    say: Wise. Many a fine library is made of other people's optimism.
  other:
    anything: true
    examples: [it depends on the friend, maybe, it's on my Kindle, I don't own it, I got it from the library,
               I don't know]
    say: Either way, the recommendation is the real gift. The rest is stationery.
  unknown:
    say: "Choosing a book for someone else is a delicate business. {{ mine }}"
