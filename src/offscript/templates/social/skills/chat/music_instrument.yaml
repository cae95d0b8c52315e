kind: graph
begin: ask
states:
  ask:
    ask: Do you play an instrument?
    next: [plays, lapsed, sings, never, other]
  plays:
    examples: ["yes", I play the guitar, piano, I'm learning the drums, a bit of violin, I play bass in a band]
    say: I'm impressed. I know a lot of theory and have never made a sound.
    ask: Do you play your music for other people, or just for yourself?
    next: [public, private, audience]
  public:
    examples: [for other people, I play gigs, in a band, in an orchestra, for friends and family, at church]
    say: That takes nerve. The trick, I've read, is to play any wrong note twice and call it jazz.
  private:
    examples: [just for myself, only at home, nobody hears me, I'm too shy, just for fun, to relax]
    say: That counts in full. It's called playing, after all.
  audience:
    anything: true
    examples: [both, it depends, whoever is around, only the cat, I've only just started]
    say: Whoever hears it, there's a bit more music about than there would have been.
  lapsed:
    examples: [I used to, I had lessons as a child, I gave up, not any more, only the recorder at school]
    say: They say the fingers remember more than you'd expect. So, unfortunately, do the neighbours.
  sings:
    examples: [I sing, does singing count, I'm in a choir, only my voice, I sing in the shower]
    say: Singing counts. It's the one instrument nobody has ever left on a bus.
  never:
    examples: ["no", I wish I did, I never learnt, I'm not musical, I just listen]
    say: Someone has to be the audience. Without you it's only a rehearsal.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of]
    say: If I had hands I'd try the cello. It gets its own seat on aeroplanes.
