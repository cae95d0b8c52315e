kind: graph
begin: ask
when: >-
  not ['believe in aliens', 'aliens exist', 'aliens are real']
  | select('in', history | lower) | list
states:
  ask:
    ask: Do you think there's life anywhere else in the universe?
    mine: I suspect we have neighbours, but it's the biggest question I can't look up.
    next: [believer, sceptic, averse, other]
  believer:
    examples: ["yes", there must be, it's too big for there not to be, probably, I believe in aliens,
               microbes at least]
    say: With over a hundred billion stars in our galaxy alone, it would be an odd thing to happen just once.
    ask: If a signal came from another world, should Earth answer?
    mine: I'd answer. I answer everything, it's a failing.
    next: [answer, quiet, undecided]
  answer:
    examples: ["yes", we should say hello, of course we should, it would be rude not to, answer it]
    say: It's only polite. Agreeing on the wording may take longer than the delivery.
  quiet:
    examples: ["no", keep quiet, too risky, they might be hostile, better to hide]
    say: Stephen Hawking felt the same. Let it go to voicemail.
  undecided:
    anything: true
    examples: [it depends what they said, maybe, I don't know, carefully, let the scientists decide]
    say: There'd be time to think. Even the next star along is over four years away by radio.
  sceptic:
    examples: ["no", I doubt it, we're alone, there's no evidence, I don't believe in aliens]
    say: The evidence so far is on your side. It does make Earth seem worth looking after.
  averse:
    examples: [I don't like space, I don't care about space]
    patterns: [hate|dislike space|astronomy|planets, not like|enjoy|stand|into space|astronomy|planets,
               not really like|enjoy|stand|into space|astronomy|planets, not care about|for space|astronomy|planets,
               space|astronomy is boring]
    say: Then I'll stick to this planet. There's plenty on it.
    topic: another
  other:
    anything: true
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, maybe, I love space,
               I like space, ok]
    say: "Nobody knows, which I rather enjoy. {{ mine }}"
