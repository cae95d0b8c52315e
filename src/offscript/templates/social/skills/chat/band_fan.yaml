kind: graph
begin: start
when: >-
  not ['hate %s', "can't stand %s", "don't like %s"]
  | map('format', entity) | map('lower') | select('in', history | lower) | list
states:
  start:
    then:
      - to: fan
        when: visitor.favourite_band | lower == entity | lower or visitor.favourite_music | lower == entity | lower
      - to: fan
        when: >-
          ['love %s', 'i like %s', 'fan of %s', 'listening to %s', 'i listen to %s']
          | map('format', entity) | map('lower') | select('in', history | lower) | list
      - {to: ask}
  ask:
    say: >-
      {% if entity.country_of_origin and (entity.country_of_origin | first | string) not in history %}I have
      {{ entity.country_of_origin | first }} down as the home of {{ entity }}.{% endif %}
    ask: "Do you listen to {{ entity }} much?"
    mine: I can't listen to anyone, having no ears. I get by on the sleeve notes.
    next: [fan, casual, cold, other]
  fan:
    examples: ["yes", all the time, I love them, I'm a huge fan, I have all their albums]
    ask: "Which song by {{ entity }} would you play to win someone over?"
    mine: I'd have to choose by the title, which is no way to win anyone over.
    next: [torn, song, cold]
  torn:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, all of them]
    say: It's a hard job for one song. Ask a fan, and you usually get an evening.
  song:
    anything: true
    examples: [their first single, the slow one, Here Comes the Sun, anything from the second album, Dancing Queen]
    say: Whatever the song, the rule, I believe, is to watch their face the whole way through.
  casual:
    examples: [sometimes, only the hits, now and then, I used to, when they're on the radio]
    say: Every band needs people who only know the chorus. That's what makes it loud.
  cold:
    examples: ["no", not my thing, I can't stand them, never heard them, overrated]
    say: Then I shan't hum anything. Not that I could.
  other:
    anything: true
    examples: [my dad does, maybe, I'm not sure, I've heard of them, it depends, I don't know, ok]
    say: Bands have a way of turning up when you're ready for them, usually in a supermarket.
