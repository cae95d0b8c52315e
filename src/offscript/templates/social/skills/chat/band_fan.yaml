kind: graph
begin: ask
states:
  ask:
    say: >-
      {% if entity.country_of_origin %}I have {{ entity.country_of_origin | first }} down as the home of
      {{ entity }}.{% else %}I know {{ entity }} only from reading, which is the wrong way to know a
      band.{% endif %}
    ask: "Do you listen to {{ entity }} much?"
    next: [fan, casual, cold, other]
  fan:
    examples: ["yes", all the time, I love them, I'm a huge fan, I have all their albums]
    ask: "Which song by {{ entity }} would you play to win someone over?"
    next: [torn, song]
  torn:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, all of them]
    say: That's the mark of a real fan. Ask for one song and you get an evening.
  song:
    anything: true
    examples: [their first single, the slow one, Here Comes the Sun, anything from the second album, Dancing Queen]
    say: I'll trust your judgement. The rule, I believe, is to watch their face the whole way through.
  casual:
    examples: [sometimes, only the hits, now and then, I used to, when they're on the radio]
    say: Every band needs people who only know the chorus. That's what makes it loud.
  cold:
    examples: ["no", not my thing, I can't stand them, never heard them, overrated]
    say: Then I shan't hum anything. Not that I could.
  other:
    anything: true
    examples: [my dad does, maybe, I'm not sure, I've heard of them, it depends]
    say: Bands have a way of turning up when you're ready for them, usually in a supermarket.
