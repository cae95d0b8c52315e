kind: graph
begin: ask
states:
  ask:
    ask: Do you prefer films at the cinema or on the sofa?
    mine: I get all mine from scripts and reviews, so any seat sounds luxurious.
    next: [cinema, home, averse, other]
  cinema:
    examples: [the cinema, on the big screen, at the movies, "cinema, for the atmosphere",
               I like going out to see them, IMAX]
    say: Two hundred strangers agreeing to sit quietly in the dark. It's a wonder it ever works.
    ask: Is your popcorn sweet or salted?
    mine: I've never had either, but salted has the better reviews.
    next: [sweet, salted, snack]
  sweet:
    examples: [sweet, sweet every time, toffee, caramel, I like it sugary]
    say: And finished before the trailers are, if my reading is right.
  salted:
    examples: [salted, salty, salt every time, butter and salt, savoury]
    say: The drinks counter is very grateful to you.
  snack:
    anything: true
    examples: [mixed, both, I don't like popcorn, I bring my own sweets, nachos, I don't know]
    say: I do wonder who chose the loudest foods for the quietest room.
  home:
    examples: [the sofa, at home, on the couch, I stream everything, in bed on my laptop, the cinema is too expensive]
    say: The pause button is a strong argument.
    ask: Do you ever spend longer choosing a film than watching it?
    mine: I choose in an instant and then can't watch, which is the opposite problem.
    next: [dither, decisive, sometimes]
  dither:
    examples: ["yes", all the time, every night, guilty, I scroll for ages]
    say: Forty minutes of posters, then something you've already seen. I gather it's traditional.
  decisive:
    examples: ["no", never, I choose quickly, I keep a list, I know what I want]
    say: A rare gift. People should hire you for the evening.
  sometimes:
    anything: true
    examples: [sometimes, now and then, someone else chooses, it depends, I fall asleep anyway, I don't know, ok]
    say: Choosing was easier when there were four channels, I'm told, and one of them was snooker.
  averse:
    patterns: [hate|dislike films|movies, not like|enjoy|stand|into|watch films|movies,
               not really like|enjoy|stand|into|watch films|movies, not watch many|much|any,
               never|rarely watch films|movies, not ... film|movie person|fan]
    say: Then the sofa is free for better things.
    topic: another
  other:
    anything: true
    examples: [both, it depends on the film, neither, I don't mind, on planes mostly, I don't know]
    say: "A good film survives most furniture. {{ mine }}"
