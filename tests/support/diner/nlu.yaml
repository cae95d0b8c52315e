intents:
  greet: [hello, hi there, good morning]
  book: [book a table, I would like to reserve a table, can I get a table tonight]
  stock: ["is there any [soup](dish) left", "do you still have [pie](dish)", "how much [stew](dish) is left"]
  deliver: ["bring it from [Oslo](city as origin) to [Bergen](city as goal)"]
  faq/hours: [when are you open, what are your opening hours]
  faq/parking: [where can I park, is there a car park]
entities:
  event:
payloads: [affirm, deny, special, tell, play, gone, photo]
