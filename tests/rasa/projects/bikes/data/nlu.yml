version: "3.1"
nlu:
  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
      - hey
  - intent: bye
    examples: |
      - bye
      - see you soon
      - goodbye for now
  - intent: thanks
    examples: |
      - thanks
      - thank you very much
      - much obliged
  - intent: affirm
    examples: |
      - yes
      - sure
      - yes please
      - it does
  - intent: deny
    examples: |
      - no
      - nope
      - no thanks
      - not at all
  - intent: stop
    examples: |
      - stop
      - I have had enough of this
      - let's not do this
  - intent: ask_identity
    examples:
      - text: are you a robot?
        metadata: {sentiment: neutral}
      - text: is this a real person?
      - text: what are you?
  - intent: ask_why
    examples: |
      - why do you ask?
      - why do you need that?
      - what is that for?
  - intent: flat_tyre
    examples: |
      - I have a flat tyre
      - my wheel has a puncture
      - the tyre keeps losing air
  - intent: hire_bike
    examples: |
      - I want to hire a bike
      - can I rent a bicycle?
      - I need a [tandem](bike) for the day
      - hire [2](count) [electric](bike) bikes
      - rent [three](count:3) [racing](bike) bikes for us
      - rent an [e-bike](bike:electric) from [Harbour]{"entity": "station", "role": "from"}
      - a bike from [Old Town]{"entity": "station", "role": "from"} to [Harbour]{"entity": "station", "role": "to"}
      - I'd like to ride from [Museum]{"entity": "station", "role": "from"} to [Zoo]{"entity": "station", "role": "to"}
  - intent: inform
    examples: |
      - [tandem](bike)
      - a [cargo](bike) one please
      - I'd like a [mountain](bike) bike
      - [4](count)
      - we need [5](count) bikes
      - [Harbour](station)
      - at the [Museum](station)
      - from [Zoo]{"entity": "station", "role": "from"}
      - to [Old Town]{"entity": "station", "role": "to"}
      - my name is [Ada](first-name)
      - I am [Omar](first-name)
  - intent: faq/hours
    examples: |
      - when do you open?
      - what are your opening hours?
  - intent: faq/prices
    examples: |
      - how much does it cost?
      - what are your prices?
  - synonym: electric
    examples: |
      - ebike
      - battery powered
  - lookup: station
    examples: |
      - Harbour
      - Old Town
      - Museum
      - Zoo
      - Central Park
  - regex: postcode
    examples: |
      - \d{5}
