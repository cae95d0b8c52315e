kind: graph
begin: start
when: >-
  not ['in a choir', 'used to play the', "don't play an instrument"]
  | select('in', history | lower) | list
states:
  start:
    then:
      - to: plays
        when: >-
          ['i play the', 'i play guitar', 'i play piano', 'i play bass', 'i play drums', 'learning the piano',
          'learning the guitar', 'my band']
          | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: Do you play an instrument?
    mine: I've never made a sound, but if I had hands I'd try the cello. It gets its own seat on aeroplanes.
    next: [plays, lapsed, sings, never, averse, other]
  plays:
    examples: ["yes", I play the guitar, piano, I'm learning the drums, a bit of violin, I play bass in a band]
    say: I'm impressed by anyone who can get a tune out of an object.
    ask: Do you play your music for other people, or just for yourself?
    mine: I play for nobody, and the reviews have been very kind.
    next: [public, private, audience]
  public:
    examples: [for other people, I play gigs, in a band, in an orchestra, for friends and family, at church]
    say: That takes nerve. The trick, I've read, is to play any wrong note twice and call it jazz.
  private:
    examples: [just for myself, only at home, nobody hears me, I'm too shy, just for fun, to relax]
    say: That counts in full. It's called playing, after all.
  audience:
    anything: true
    examples: [both, it depends, whoever is around, only the cat, I've only just started, I don't know]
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
  averse:
    examples: [I don't like music, I don't listen to music, I don't really listen to music]
    patterns: [hate|dislike music, not like|enjoy|stand|into music, not really like|enjoy|stand|into music,
               not|never listen to music|much, not really listen to music|much, not ... music person|fan]
    say: Then I'll change the record.
    topic: another
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I love music, I listen to a lot of music,
               I don't know, ok]
    say: "It's never too late, whatever the neighbours say. {{ mine }}"
