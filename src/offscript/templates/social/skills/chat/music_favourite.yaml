kind: graph
begin: ask
when: not (visitor.favourite_music or visitor.favourite_band or visitor.favourite_singer)
states:
  ask:
    ask: Which band or singer do you never get tired of?
    mine: I'd pick Bach, who is a pleasure even on paper, and paper is how I get him.
    next: [none, averse, dislike, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, it changes all the time]
    say: "Keeping the post open is fair. {{ mine }}"
  averse:
    patterns: [hate|dislike music, not like|enjoy|stand|into music, not really like|enjoy|stand|into music,
               not|never listen to music|much, not really listen to music|much, not ... music person|fan]
    say: Silence has a very strong back catalogue. We'll leave music there.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Some do wear out faster than others. {{ mine }}"
  named:
    anything: true
    examples: [The Beatles, probably Queen, I love David Bowie, Taylor Swift, it has to be ABBA]
    then:
      - {to: known, when: mention and mention.genre and not mention.director and not mention.author}
      - {to: unknown}
  known:
    say: >-
      {{ mention }}! {% if (mention.genre | first | string) not in history %}Filed under {{ mention.genre | first }} in
      my notes, though a label never does anyone justice.{% else %}You're not alone there.{% endif %}
    remember: {favourite music: "{{ mention }}"}
    ask: How did you first come across that music?
    mine: I came to all my music by reading about it, which is the long way round.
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
    examples: [I can't remember, years ago, no idea, I've always known it, long story, I don't know]
    say: However music gets in, it does tend to unpack.
  unknown:
    say: "Taste in music answers to nobody. {{ mine }}"
