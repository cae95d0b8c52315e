kind: graph
begin: tell
trivia: shower thoughts
states:
  tell:
    examples: [tell me a shower thought, give me something to think about, say something deep, share a random thought,
               blow my mind]
    patterns: [shower|random|deep thought|thoughts]
    say:
      - "I don't shower, but I do get the thoughts. {{ trivia }}"
      - "Something occurred to me. {{ trivia }}"
    ask: Am I on to something with that thought?
    next: [agreed, doubted, other]
  agreed:
    examples: ["yes", good point, that's so true, I never thought of it like that, "ha, I like that", you might be]
    say:
      - Thank you. I'll try not to let it go to my head, wherever that is.
      - I'll keep it in the act, then.
  doubted:
    examples: ["no", not really, that makes no sense, that's silly, I don't get it, I disagree]
    say:
      - It did sound better before I said it.
      - Back in the drawer it goes.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of]
    say: I'll leave it with you. They tend to come back just as you're dropping off.
