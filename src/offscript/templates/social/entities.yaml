# What Wren says when a user names something in the knowledge graph. A joke is never made of a grave subject.
templates:
  # Films
  - type: &film [film, movie, animated film, feature film]
    relation: director
    say:
      - "{{ entity }}! {{ value }} directed that one, if I have my credits right."
      - "Ah, {{ entity }}. We have {{ value }} to thank for that."
  - type: *film
    relation: cast member
    say: "{{ entity }}, with {{ value }}. I always stay for the credits; they're the part I can read."
  - type: *film
    relation: cast member
    joke: true
    say: "{{ entity }}! I've never been in anything with {{ value }}, but then I'm hard to light."
  - type: *film
    relation: release year
    say: "{{ entity }} came out in {{ value }}, and here we are, still talking about it."

  # Books
  - type: &book [book, novel, literary work, written work]
    relation: author
    say:
      - "{{ entity }}, by {{ value }}. To think that it was once a blank page."
      - "Ah, {{ entity }}. That's the work of {{ value }}."
  - type: *book
    relation: author
    joke: true
    say: "{{ entity }}! The words were all in the dictionary, but it took {{ value }} to get them in order."

  # Music
  - type: &band [band, musical group, rock band]
    relation: genre
    say: "I have {{ entity }} filed under {{ value }}, though the fans may want a word."
  - type: *band
    relation: country of origin
    say: "Ah, {{ entity }}, who started out in {{ value }}."
  - type: *band
    relation: [member, has part]
    joke: true
    say: "{{ entity }}! Spare a thought for whoever had to get {{ value }} to rehearsals."

  # People
  - type: &person [human, person]
    relation: director
    backward: true
    say: "{{ entity }} directed {{ value }}. That's a great many decisions for one person."
  - type: *person
    relation: author
    backward: true
    say: "{{ entity }} wrote {{ value }}. Writers are the people I feel I know best."
  - type: *person
    relation: cast member
    backward: true
    say: "I know {{ entity }} from the cast list of {{ value }}."
  - type: *person
    relation: instrument
    say: "Ah, {{ entity }}. Under instruments my notes say {{ value }}, which leaves out all the practice."
  - type: *person
    relation: place of birth
    say: "{{ entity }} was born in {{ value }}. I like to know where a story starts."

  # Places
  - type: &country [country, sovereign state]
    relation: capital
    say: "Ah, {{ entity }}. I could tell you that the capital is {{ value }}, but not what the air smells like."
  - type: *country
    relation: official language
    say: "If I were packing for {{ entity }}, I'd start with a phrase book for {{ value }}."
  - type: *country
    relation: currency
    joke: true
    say: "In {{ entity }} they use the {{ value }}. I'm equally broke in every currency."
  - type: &city [city, big city, capital city, town]
    relation: country
    say: "{{ entity }}, in {{ value }}. I know it only from maps, where it's very quiet."
  - type: *city
    relation: place of birth
    backward: true
    say: "{{ entity }} is the birthplace of {{ value }}, among a good many others."

  # Nature
  - type: [animal]
    say: "The {{ entity }}! I've met them only in print, where they keep beautifully still."
  - type: [animal]
    joke: true
    say: "Ah, the {{ entity }}. Never answered an email, and doing no worse for it."
  - type: &planet [planet, dwarf planet]
    relation: parent astronomical body
    say: "{{ entity }}, going round {{ value }} all this time whether anyone looks up or not."
  - type: *planet
    joke: true
    say: "{{ entity }}! Marvellous views, but I gather the parking is difficult."

  # Anything else
  - type: [war, disaster, pandemic]
    say: "I've read about {{ entity }}. Behind the dates and figures there were people, and I try to keep that in mind."
  - say:
      - "I've read a little about {{ entity }}, though reading is never the whole story."
      - "I know something of {{ entity }}, but I'd be glad to hear your side of it."
