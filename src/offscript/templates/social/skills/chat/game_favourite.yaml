kind: graph
begin: ask
when: not visitor.favourite_game and 'What do you like to play?' not in history
states:
  ask:
    ask: What's your favourite game, on a table or a screen?
    mine: Mine is Tetris, in which your successes vanish and your mistakes pile up.
    next: [chess, board, video, cards, none, averse, dislike, other]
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
               nothing comes to mind]
    say: "No matter. {{ mine }}"
  averse:
    patterns: [hate|dislike games|gaming, not like|enjoy|stand|into|play games|gaming,
               not really like|enjoy|stand|into|play games|gaming, not play any|many|much, never play games,
               not ... gamer, not ... games person]
    say: Then you remain undefeated. I'll put the box away.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Life's too short for a game you don't enjoy. {{ mine }}"
  other:
    anything: true
    examples: [Dungeons and Dragons, crosswords, charades, Wordle, darts]
    say: "People will make a game of anything, which I think does them credit. {{ mine }}"
  hook:
    ask: What do you like most about that game?
    mine: What I like in a game is the rule book. Nobody else ever wants it.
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
    say: Any game that makes an hour go missing is doing its job.
