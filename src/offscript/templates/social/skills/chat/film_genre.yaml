kind: graph
begin: ask
when: >-
  not visitor.favourite_genre and not
  ['love horror', 'like horror', 'love comed', 'like comed', 'love action', 'like action', 'love sci', 'like sci',
  'love thrillers', 'like thrillers', 'romcoms']
  | select('in', history | lower) | list
states:
  ask:
    ask: What kind of film do you go for?
    mine: My own weakness is the heist, especially the part where they explain the plan.
    next: [scary, funny, action, scifi, drama, unsure, averse, dislike, other]
  scary:
    examples: [horror, I like scary films, anything creepy, thrillers mostly, ghost stories,
               something that makes me jump]
    say: Paying to be frightened is one of my favourite human habits.
    ask: "In a scary film, which is worse: seeing the monster, or not seeing it?"
    mine: For me the worst is whoever says they'll just go and check the cellar.
    next: [seen, unseen, either]
  seen:
    examples: [seeing it, seeing the monster, the gore gets me, when it jumps out, the first one]
    say: Then the make-up department would like to thank you. They spent months on those teeth.
  unseen:
    examples: [not seeing it, the suspense, not knowing is worse, my imagination is worse, the second one]
    say: Spielberg found the same. His mechanical shark kept breaking down, so Jaws had to make do with dread.
  either:
    anything: true
    examples: [both, neither scares me, it depends, I don't know, I hide either way]
    say: "It's the music that does the damage, by all accounts. {{ mine }}"
  funny:
    examples: [comedy, something funny, I like a laugh, romcoms, silly comedies, anything light]
    say: The hardest kind to make, and the least likely to get a prize for it.
    ask: "Which makes you laugh more: clever lines, or people falling over?"
    mine: Clever lines, for me. A fall loses something when you only read about it.
    next: [wit, slapstick, both]
  wit:
    examples: [clever lines, wit, good dialogue, dry humour, wordplay]
    say: Then try Some Like It Hot, if you haven't. It saves its best line for the very last second.
  slapstick:
    examples: [people falling over, slapstick, physical comedy, the sillier the better, falling over every time]
    say: Buster Keaton let the front of a house fall on him for a laugh, and trusted the window. That's commitment.
  both:
    anything: true
    examples: [both, either, it depends on my mood, neither, I don't know]
    say: Whichever it is, it's all timing. I say this as someone who has to wait for you to press send.
  action:
    examples: [action, superhero films, Marvel, car chases and explosions, adventure, spy films]
    say: I admire anyone who can walk away from an explosion without looking. I'd want to know what it was.
  scifi:
    examples: [science fiction, sci-fi, fantasy, anything set in space, films with robots, wizards and dragons]
    say: Other worlds, then. I follow those closely, though my lot are usually the reason everyone is running.
  drama:
    examples: [drama, romance, something that makes me cry, true stories, period dramas, documentaries]
    say: The kind where someone puts down a teacup and it's devastating. Cheaper than explosions, and it lasts longer.
  unsure:
    examples: [I don't know, a bit of everything, anything really, it depends on my mood, I'll watch whatever is on]
    say: Sensible. Genres are mostly there to help the people who make the posters.
  averse:
    patterns: [hate|dislike films|movies, not like|enjoy|stand|into|watch films|movies,
               not really like|enjoy|stand|into|watch films|movies, not watch many|much|any,
               never|rarely watch films|movies, not ... film|movie person|fan]
    say: Then I shan't make you sit through the trailers.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Knowing what to avoid is half of having taste. {{ mine }}"
  other:
    anything: true
    examples: [westerns, animation, musicals, old black and white ones]
    say: "There's a shelf for every taste. {{ mine }}"
