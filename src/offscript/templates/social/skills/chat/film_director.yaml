kind: graph
begin: ask
when: entity.director
states:
  ask:
    say: >-
      {{ entity }} was directed by {{ entity.director }}{% if entity.cast_member %}, with
      {{ entity.cast_member | first }} in the cast{% endif %}.
    ask: When you choose a film, do you go by the director, the cast or the story?
    next: [director, cast, story, other]
  director:
    examples: [the director, who made it, I follow certain directors, "director, always", the director mostly]
    say: The connoisseur's answer. It's the one person who is in every shot without being seen.
  cast:
    examples: [the cast, the actors, who's in it, I'll watch anything with my favourite actor, the stars]
    say: A good face can get you through a lot of bad plot.
  story:
    examples: [the story, the plot, what it's about, the script, if the idea sounds good]
    say: Screenwriters everywhere are weeping with gratitude. They so rarely come up.
  other:
    anything: true
    examples: [the trailer, reviews, all three, whatever is on, I don't know]
    say: Any method will do. Even the studios are mostly guessing.
