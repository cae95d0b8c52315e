kind: graph
begin: ask
states:
  ask:
    examples: [ask me a riddle, tell me a riddle, do you know any riddles, give me a brain teaser,
               let's play a guessing game]
    patterns: [riddle|riddles]
    say: I have a riddle for you.
    ask: What gets wetter the more it dries?
    mine: I know the answer, so I'm disqualified.
    next: [towel, stuck, averse, wrong]
  towel:
    patterns: [towel|towels]
    say: A towel it is. I'll try a harder one.
    then: second
  stuck:
    examples: [I don't know, no idea, I give up, tell me, not a clue, "no", pass]
    say: A towel. They're always annoying afterwards.
    then: second
  averse:
    examples: [I don't play games, I don't like games, I don't like riddles]
    patterns: [hate|dislike riddles|puzzles|games, not like|enjoy|stand|into riddles|puzzles|games,
               not really like|enjoy|stand|into riddles|puzzles|games, no riddles, no more]
    say: Then I'll keep the rest to myself.
    topic: another
  wrong:
    anything: true
    examples: [rain, is it a sponge, the sea, paint, a hairdryer]
    say: The answer I have is a towel. One more.
    then: second
  second:
    ask: What can travel round the world while staying in a corner?
    mine: I set this one, so my lips are sealed, or would be.
    next: [stamp, beaten, averse, missed]
  stamp:
    patterns: [stamp|stamps]
    say: A stamp, yes. I shall have to get some new riddles.
  beaten:
    examples: [I don't know, no idea, I give up, tell me, not a clue, "no", pass]
    say: A stamp. Better travelled than I am, and it never lifts a finger either.
  missed:
    anything: true
    examples: [is it a spider, the internet, a globe, wifi, a shadow]
    say: I was after a stamp, though I'm open to appeals.
