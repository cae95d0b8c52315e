kind: graph
begin: ask
when: >-
  not ['hate %s', "can't stand %s", "don't like %s"]
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  ask:
    say: >-
      {% if entity.genre and (entity.genre | first | string) not in history %}I have {{ entity }} filed under
      {{ entity.genre | first }}, though good musicians never stay filed.{% endif %}
    ask: "When is the right time to listen to {{ entity }}?"
    mine: I get only the notes on the page, and I'm told that's not the half of it.
    next: [moving, quiet, party, always, never, other]
  moving:
    examples: [in the car, on a long drive, on my way to work, when I'm running, while cooking]
    say: Music does turn getting something done into a scene from a film.
  quiet:
    examples: [late at night, when I'm sad, on a rainy day, when I want to relax, Sunday morning]
    say: The music people keep for quiet hours is usually the music they mean.
  party:
    examples: [at a party, when I want to dance, Friday night, getting ready to go out, when I'm happy]
    say: I hope the neighbours share your taste. They've had every chance to.
  always:
    examples: [any time, always, all day, every day, there's no wrong time]
    say: That's less a taste than a climate.
  never:
    examples: [never, I don't listen to them, not my thing, I'm not a fan, I don't know the music]
    say: Fair enough. There's far too much music to spend any on duty.
  other:
    anything: true
    examples: [it depends, I don't know, at Christmas, when I'm working, now and then]
    say: "Music tends to pick its own moment. {{ mine }}"
