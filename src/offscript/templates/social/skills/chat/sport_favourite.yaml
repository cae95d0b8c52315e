kind: graph
begin: ask
when: not visitor.favourite_sport
states:
  ask:
    ask: Which sport do you like best?
    next: [football, tennis, cricket, none, other]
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
    say: Mine too. Five days, a break for tea, and quite possibly no winner.
    remember: {favourite sport: cricket}
    then: nerves
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I don't like sport, I'm not sporty]
    say: That frees up a lot of weekends. I like Test cricket, mostly because it stops for tea.
  other:
    anything: true
    examples: [rugby, basketball, swimming, Formula 1, athletics]
    say: Noted. I lean towards Test cricket, which lasts five days and stops for tea.
  nerves:
    ask: Are you calm when you watch a match, or do you shout at the screen?
    next: [calm, loud, watching]
  calm:
    examples: [calm, I stay calm, I'm pretty quiet, I suffer in silence, it's only a game]
    say: Admirable. I hope someone checks your pulse at the end.
  loud:
    examples: [I shout, I yell at the TV, I get very loud, I'm a nervous wreck, I scream at the referee]
    say: Quite right. How else would they know what to do?
  watching:
    anything: true
    examples: [it depends on the score, a bit of both, I'd rather play, I don't watch, I go in person]
    say: I get only the final score, which is restful but does miss the point.
