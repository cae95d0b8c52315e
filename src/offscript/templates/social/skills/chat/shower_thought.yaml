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
      - "Here's what comes of having too much time. {{ trivia }}"
      - "I've been turning this over. {{ trivia }}"
      - "A stray thought, for what it's worth. {{ trivia }}"
      - "This one won't leave me alone. {{ trivia }}"
      - "Try this for size. {{ trivia }}"
    ask: >-
      {{ ["Am I on to something with that thought?", "Is there anything in that?", "Does that ring true to you?",
      "Would you go along with that?", "Does that thought hold water?"]
      | reject('in', history) | first | default("Do I have a point?") }}
    mine: I think there's something in it, but I'm hardly impartial.
    next: [agreed, doubted, averse, other]
  agreed:
    examples: ["yes", good point, that's so true, I never thought of it like that, "ha, I like that", you might be]
    say:
      - Thank you. I'll try not to let it go to my head, wherever that is.
      - I'll keep it in the act, then.
      - That makes two of us, which is nearly a school of thought.
      - Good. I'd hate to have thought it for nothing.
      - You're welcome to pass it off as your own.
      - I shall be unbearable for the rest of the day.
  doubted:
    examples: ["no", not really, that makes no sense, that's silly, I don't get it, I disagree]
    say:
      - It did sound better before I said it.
      - Back in the drawer it goes.
      - They can't all be winners.
      - That's peer review for you.
      - I withdraw it, with what dignity I can.
      - It may have needed longer in the oven.
  averse:
    patterns: [hate|dislike these|thoughts|trivia, not like|enjoy|stand|into these|thoughts|trivia,
               not really like|enjoy|stand|into these|thoughts|trivia, no more thoughts|trivia]
    say:
      - I'll keep them to myself, then.
      - Understood. I'll turn off the tap.
      - Then I'll think more quietly.
      - Point taken. Back to solid ground.
      - They're an acquired taste, and you needn't acquire it.
    topic: another
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I don't know]
    say:
      - I'll leave it with you. They tend to come back just as you're dropping off.
      - No verdict is needed. It was only passing through.
      - It can sit there and ripen.
      - Philosophy has waited longer for an answer.
      - We'll call it a work in progress.
      - It's the kind that does no harm, at least.
