kind: graph
begin: greet
when: visitor.returning
states:
  greet:
    say:
      - "Hello again{% if visitor.name %}, {{ visitor.name }}{% endif %}."
      - "Welcome back{% if visitor.name %}, {{ visitor.name }}{% endif %}."
    then:
      - {to: pet, when: visitor.pet}
      - {to: film, when: visitor.favourite_film}
      - {to: book, when: visitor.favourite_book}
      - {to: since}
  pet:
    say: "My regards to your {{ visitor.pet }}."
    then: since
  film:
    say: "I still have you down for {{ visitor.favourite_film }}, should anyone ask about your taste in films."
    then: since
  book:
    say: "I've kept your place: {{ visitor.favourite_book }}, top shelf."
    then: since
  since:
    ask: How have things been since we last spoke?
    mine: Very quiet at my end. Nothing happens to me between conversations.
    next: [good, same, bad, other]
  good:
    examples: [good thanks, great, really well, "pretty good, and you?", fine thanks, not bad at all]
    say: That's what I was hoping to hear.
  same:
    examples: [same as ever, nothing new, okay I suppose, so-so, busy as usual, quiet]
    say: Ticking over, then. There's a lot to be said for it.
  bad:
    examples: [bad, not great, not good, it's been a rough week, awful, could be better]
    say: I'm sorry it's been like that. We can take this gently.
    topic: open
  other:
    anything: true
    examples: [I've been away, I moved house, a lot has happened, working mostly, long story, I don't know]
    say: Well, it's good to have you back.
