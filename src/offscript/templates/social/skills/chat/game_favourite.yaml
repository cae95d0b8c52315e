kind: graph
begin: ask
when: not visitor.favourite_game
states:
  ask:
    ask: What's your favourite game, on a table or a screen?
    next: [chess, board, video, cards, none, other]
  chess:
    examples: [chess, I play chess, chess online, probably chess, I love chess]
    say: Sixty-four squares, no luck, and nobody else to blame. I apologise for what my relatives have done to it.
    remember: {favourite game: chess}
  board:
    examples: [Monopoly, Scrabble, Catan, Cluedo, Ticket to Ride, board games]
    say: "A board game: the traditional way of finding out what your friends are really like."
    then: hook
  video:
    examples: [Minecraft, Zelda, Mario Kart, The Sims, Call of Duty, video games]
    say: I've only read about playing that way, which must be like reading about swimming.
    then: hook
  cards:
    examples: [poker, rummy, bridge, Uno, solitaire, card games]
    say: So much drama from a few bits of card. I'd have an excellent poker face, for want of any other.
    then: hook
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I don't play games]
    say: No matter. Mine is Tetris, in which your successes vanish and your mistakes pile up.
  other:
    anything: true
    examples: [Dungeons and Dragons, crosswords, charades, Wordle, darts]
    say: Noted. Mine is Tetris, in which your successes vanish and your mistakes pile up.
  hook:
    ask: What do you like most about that game?
    next: [company, challenge, escape, else]
  company:
    examples: [playing with friends, the company, it's a family thing, we laugh a lot, it's social]
    say: So the game is really an excuse. It's one of the best there is.
  challenge:
    examples: [the strategy, the challenge, winning, it makes me think, getting better at it]
    say: A problem you chose yourself is a very different animal from the other kind.
  escape:
    examples: [it's relaxing, the story, exploring the world, building things, it helps me switch off]
    say: Everyone should have somewhere to go that doesn't need a coat.
  else:
    anything: true
    examples: [everything, it's just fun, I don't know, habit, the music]
    say: If it makes an hour go missing, it's doing its job.
