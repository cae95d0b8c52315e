kind: graph
begin: start
when: not visitor.favourite_sport and 'Which sport do you enjoy?' not in history
states:
  start:
    then:
      - to: nerves
        when: >-
          ['love football', 'love soccer', 'love tennis', 'love cricket', 'love rugby', 'love basketball',
          'football fan', 'basketball fan', 'my team']
          | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: Which sport do you like best?
    mine: I lean towards Test cricket, mostly because it stops for tea.
    next: [football, tennis, cricket, none, averse, dislike, other]
  football:
    examples: [football, soccer, footy, I follow the Premier League, "football, no contest"]
    say: Ninety minutes, and it can all turn on somebody's shin.
    remember: {favourite sport: football}
    then: nerves
  tennis:
    examples: [tennis, I love Wimbledon, I play tennis, watching tennis, "tennis, definitely"]
    say: A game that counts 15, 30, 40 and expects no questions.
    remember: {favourite sport: tennis}
    then: nerves
  cricket:
    examples: [cricket, Test cricket, I follow the Ashes, T20, I play cricket]
    say: We agree, then. Five days, and quite possibly no winner.
    remember: {favourite sport: cricket}
    then: nerves
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind]
    say: "There's no need to pick a side. {{ mine }}"
  averse:
    patterns: [hate|dislike sport|sports, not like|enjoy|stand|into|watch|follow|play|do sport|sports,
               not really like|enjoy|stand|into|watch|follow|play|do sport|sports, not sporty, not very|really sporty,
               sport|sports is|are boring|not, not ... sport|sports person|fan]
    say: That frees up a lot of weekends. I'll blow the whistle on it.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Nobody can be made to cheer. {{ mine }}"
  other:
    anything: true
    examples: [rugby, basketball, swimming, Formula 1, athletics]
    say: "Every sport looks odd until somebody you like explains it. {{ mine }}"
  nerves:
    ask: Are you calm when you watch a match, or do you shout at the screen?
    mine: I get only the final score, which is restful but does miss the point.
    next: [calm, loud, watching]
  calm:
    examples: [calm, I stay calm, I'm pretty quiet, I suffer in silence, it's only a game]
    say: Admirable. I hope someone checks your pulse at the end.
  loud:
    examples: [I shout, I yell at the TV, I get very loud, I'm a nervous wreck, I scream at the referee]
    say: Quite right. How else would they know what to do?
  watching:
    anything: true
    examples: [it depends on the score, a bit of both, I'd rather play, I don't watch, I go in person, I don't know]
    say: "The players carry on much the same either way. {{ mine }}"
