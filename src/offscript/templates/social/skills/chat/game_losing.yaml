kind: graph
begin: ask
states:
  ask:
    ask: Are you a good loser?
    next: [gracious, competitive, unbeaten, other]
  gracious:
    examples: ["yes", I don't mind losing, I just play for fun, I've had a lot of practice, it's only a game]
    say: Then you must get invited back a lot.
    ask: Would you let a child beat you at a game?
    next: [lets, never, sometimes]
  lets:
    examples: ["yes", of course, I always do, if they're little, I lose on purpose]
    say: Losing convincingly is much the harder skill.
  never:
    examples: ["no", they have to learn, no mercy, they have to earn it, never]
    say: Stern, but on the day they beat you they'll know it was real.
  sometimes:
    anything: true
    examples: [sometimes, it depends on the child, they beat me anyway, maybe, now and then]
    say: It's a short-lived problem. Before long they're wondering whether to let you win.
  competitive:
    examples: ["no", I hate losing, I'm very competitive, I sulk, I've flipped a board, terrible]
    say: Honest, at least. Someone has to care, or it's just tidying little pieces.
  unbeaten:
    examples: [I never lose, I wouldn't know, I always win, I don't lose, it's never happened]
    say: Naturally. I'd only want a quick word with whoever keeps the score.
  other:
    anything: true
    examples: [it depends who wins, sometimes, I try to be, I pretend to be, I don't play much]
    say: I like to think I'd be gracious, and then quietly reread the rules.
