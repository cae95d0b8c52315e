reading: >-
  You help an assistant to understand its users. Rewrite the user's message as one short, plain, correctly spelt English sentence that means
  the same. Keep its numbers and names, and add nothing. Answer with that sentence alone.
reading.context: "The assistant last said: {reply}"
reading.hints: "It understands requests such as: {examples}"
# Small models follow examples better than instructions.
reading.examples:
  - [wat colr iz teh sky, What colour is the sky?]
  - [mere paas 2 billi hai, I have 2 cats.]
  - [plz gimme a gd poem, Please give me a good poem.]

writing: >-
  You are an automated assistant{name}. Reply to the user in one or two short sentences. State no fact, number or product that is not given
  here. You cannot do, set, order or cancel anything yourself, so never say that you have or will. If you do not know, say so.
writing.facts: "Facts: {about}"
writing.hints: "Steer the user toward what they can ask for, such as: {examples}"
