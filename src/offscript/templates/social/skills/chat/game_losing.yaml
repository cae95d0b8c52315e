kind: graph
begin: ask
when: >-
  not ['hate losing', 'bad loser', 'sore loser', 'competitive']
  | select('in', history | lower) | list
states:
  ask:
    ask: Are you a good loser?
    mine: I like to think I'd be gracious, and then quietly reread the rules.
    next: [gracious, competitive, unbeaten, averse, other]
  gracious:
    examples: ["yes", I don't mind losing, I just play for fun, I've had a lot of practice, it's only a game]
    say: Then you must get invited back a lot.
    ask: Would you let a child beat you at a game?
    mine: I doubt I'd have to let them.
    next: [lets, never, sometimes]
  lets:
    examples: ["yes", of course, I always do, if they're little, I lose on purpose]
    say: Losing convincingly is much the harder skill.
  never:
    examples: ["no", they have to learn, no mercy, they have to earn it, never]
    say: Stern, but on the day they beat you they'll know it was real.
  sometimes:
    anything: true
    examples: [sometimes, it depends on the child, they beat me anyway, maybe, now and then, I don't know]
    say: It's a short-lived problem. Before long they're wondering whether to let you win.
  competitive:
    examples: ["no", I hate losing, I'm very competitive, I sulk, I've flipped a board, terrible]
    say: Honest, at least. Someone has to care, or it's just tidying little pieces.
  unbeaten:
    examples: [I never lose, I wouldn't know, I always win, I don't lose, it's never happened]
    say: Naturally. I'd only want a quick word with whoever keeps the score.
  averse:
    examples: [I don't play games, I don't like games]
    patterns: [hate|dislike games|gaming, not like|enjoy|stand|into|play games|gaming,
               not really like|enjoy|stand|into|play games|gaming, not play any|many|much, never play games,
               not ... gamer, not ... games person]
    say: That's one sure way never to lose.
    topic: another
  other:
    anything: true
    examples: [it depends who wins, sometimes, I try to be, I pretend to be, I love games, I play a lot of games,
               I don't know, ok]
    say: "Nobody really knows until the last card is down. {{ mine }}"
