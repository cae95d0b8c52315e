tests:
  - name: The welcome learns a name, and the name is kept
    turns:
      - {say: hello, source: graph, text: call you}
      - {say: I'm Sam, text: [Sam, your day]}
      - {say: "what's my name?", text: [Sam, your day]}

  - name: The same words answer one question and turn away from another
    turns:
      - let's talk about music
      - {say: I like pop music, source: graph, not_text: ["Music, then", "Ah, music"]}
      - let's talk about food
      - {say: I like pop music, source: graph, text: music}

  - name: Facts in both directions, with pronouns
    turns:
      - {say: "who directed Jaws?", source: knowledge, text: [Steven Spielberg, "?"]}
      - {say: "where was he born?", source: knowledge, text: Cincinnati}
      - {say: "what did Christopher Nolan direct?", source: knowledge, text: Inception}

  - name: "'It' is France, however much has been said since"
    turns:
      - {say: "Do you know France?", source: knowledge}
      - {say: "What's the capital of it?", text: Paris}
      - I've never been to Japan. Maybe in June.
      - {say: what's the capital of it, text: Tokyo}

  - name: A dog's name is heard and remembered
    turns:
      - {say: do you like dogs, source: backstory}
      - {say: cool I dog his name is Louis, text: Louis}
      - {say: that's not what I asked, text: Sorry}
      - {say: I told you that I have a dog named Louis, text: [remember, Louis]}
      - {say: "what is my dog called?", text: Louis}

  - name: Someone whom the bot has named can be asked about
    turns:
      - {say: "who directed Inception?", text: Christopher Nolan}
      - {say: who is christopher, source: knowledge, text: Christopher Nolan}

  - name: Documents answer, and what they lack gets no answer
    turns:
      - {say: "why do cats purr?", source: retrieval, text: voice box}
      - {say: "how do I bleed a radiator?", source: fallback}
      - {say: Jane Austen cause of death, source: fallback}
      - {say: "who directed The Glass Orchard?", source: fallback}

  - name: A pronoun may mean what the assistant has said of itself
    turns:
      - who directed Jaws?
      - {say: "what is your favourite book?", source: backstory, text: Hitchhiker}
      - {say: "who wrote that?", source: knowledge, text: Douglas Adams}
      - {say: "what is your favourite song?", source: backstory, text: Beatles}
      - {say: "where are they from?", source: knowledge, text: United Kingdom}
      - {say: "how old are you?", source: backstory}
      - {say: "who directed it?", not_text: Spielberg}

  - name: A question about a film is not taken for the small talk that it resembles
    turns:
      - have you seen Jaws?
      - {say: what year did it come out, source: knowledge, text: "1975"}
      - {say: "why that one?", not_text: bird}

  - name: Another joke, and a name put right
    turns:
      - {say: tell me a joke, source: rule}
      - {say: haha another, source: rule}
      - my name is Sam
      - my name is not Sam, it's Samuel
      - {say: "what is my name?", text: Samuel}
      - {say: thanks for listening, source: rule, not_text: usic}

  - name: Nothing light is said of a war
    turns:
      - {say: tell me a fun fact about the Second World War, text: haven't got one}

  - name: A weary user is offered another topic
    turns:
      - let's talk about sport
      - {say: this is boring, text: "?", not_text: sport}

  - name: Talk of self-harm gets care and no question
    turns:
      - let's talk about films
      - {say: I don't want to be alive any more, source: rule, text: helpline, not_text: "?"}

  - name: A goodbye is rated
    turns:
      - {say: goodbye, text: from 1 to 5}
      - {say: four stars, text: Thank you}
