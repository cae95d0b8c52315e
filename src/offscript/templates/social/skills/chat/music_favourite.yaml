kind: graph
begin: ask
when: not visitor.favourite_music
states:
  ask:
    ask: Which band or singer do you never get tired of?
    next: [none, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, it changes all the time]
    say: Keeping the post open is fair. I'd pick Bach, who is a pleasure even on paper, and paper is how I get him.
  named:
    anything: true
    examples: [The Beatles, probably Queen, I love David Bowie, Taylor Swift, it has to be ABBA]
    then:
      - {to: known, when: mention and mention.genre and not mention.director and not mention.author}
      - {to: unknown}
  known:
    say: >-
      {{ mention }}! Filed under {{ mention.genre | first }} in my notes, though a label never does anyone justice.
    remember: {favourite music: "{{ mention }}"}
    ask: How did you first come across that music?
    next: [family, friend, chance, other]
  family:
    examples: [my parents played it, from my dad, my mum loved them, I grew up with it, my older sister,
               in the family car]
    say: "The best sort of inheritance: no tax, and everyone can have all of it."
  friend:
    examples: [a friend, a friend played me a song, my partner got me into them, at school, someone recommended them]
    say: I hope they know what they started.
  chance:
    examples: [on the radio, Spotify, on YouTube, by accident, I heard it in a film, at a festival]
    say: And to think you might have been out of the room.
  other:
    anything: true
    examples: [I can't remember, years ago, no idea, I've always known it, long story]
    say: However it got in, it seems to have unpacked.
  unknown:
    say: I'll trust your ears, having none. I'd pick Bach, who is a pleasure even on paper.
