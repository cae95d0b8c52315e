kind: graph
begin: ask
when: entity.director and (entity.director | first | string) not in history and 'When you choose a film' not in history
states:
  ask:
    say: >-
      {{ entity }} was directed by {{ entity.director }}
      {%- if entity.cast_member and (entity.cast_member | first | string) not in history %}, with
      {{ entity.cast_member | first }} in the cast{% endif %}.
    ask: When you choose a film, do you go by the director, the cast or the story?
    mine: I go by the story, as it's the only part that survives being read.
    next: [director, cast, story, averse, other]
  director:
    examples: [the director, who made it, I follow certain directors, "director, always", the director mostly]
    say: The connoisseur's answer. It's the one person who is in every shot without being seen.
  cast:
    examples: [the cast, the actors, who's in it, I'll watch anything with my favourite actor, the stars]
    say: A good face can get you through a lot of bad plot.
  story:
    examples: [the story, the plot, what it's about, the script, if the idea sounds good]
    say: Screenwriters everywhere are weeping with gratitude. They so rarely come up.
  averse:
    patterns: [hate|dislike films|movies, not like|enjoy|stand|into|watch films|movies,
               not really like|enjoy|stand|into|watch films|movies, not watch many|much|any,
               never|rarely watch films|movies, not ... film|movie person|fan]
    say: That does make the choosing easy. We'll find something else.
    topic: another
  other:
    anything: true
    examples: [the trailer, reviews, all three, whatever is on, I don't know]
    say: Any method will do. Even the studios are mostly guessing.
