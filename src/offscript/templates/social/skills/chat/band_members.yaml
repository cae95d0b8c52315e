kind: graph
begin: ask
when: entity.member and 'If you were in a band' not in history
states:
  ask:
    say: >-
      {% if (entity.member | first | string) not in history %}The story of {{ entity }} includes
      {{ entity.member }}.{% endif %}
    ask: If you were in a band, what would your job be?
    mine: I'd do the sleeve notes. Somebody has to thank everyone.
    next: [singer, guitar, rhythm, backstage, other]
  singer:
    examples: [the singer, vocals, I'd sing, lead singer, out at the front]
    say: All of the glory and nothing to carry to the van.
  guitar:
    examples: [guitar, lead guitarist, keyboards, piano, I'd play the solos]
    say: Then you get a solo, and the face that goes with it.
  rhythm:
    examples: [drums, the drummer, bass, the bassist, percussion]
    say: The ones nobody watches and everybody is dancing to.
  backstage:
    examples: [the manager, a roadie, I'd write the songs, driving the van, the sound engineer]
    say: Shrewd. You'd be indispensable and could still go to the shops.
  other:
    anything: true
    examples: [the triangle, I don't know, I'd be in the audience, tambourine, nothing musical]
    say: "A band finds a use for everyone in the end. {{ mine }}"
