kind: graph
begin: tell
trivia: news
states:
  tell:
    examples: [what's in the news, tell me the news, any news today, what's going on in the world, give me a headline]
    patterns: [latest|any news|headlines]
    say:
      - "This is from the news. {{ trivia }}"
      - "Here is something that has been reported. {{ trivia }}"
    ask: What do you make of that piece of news?
    next: [upset, knew, unsure, other]
  upset:
    examples: [that's awful, how sad, that worries me, terrible news, it makes me angry, that's frightening]
    say: That's understandable. It's all right to take the news in small amounts.
    topic: open
  knew:
    examples: [I heard about that, I already knew, I saw that earlier, I've been following it, I read that too]
    say: Then you may know more than I do. I have only the one report.
  unsure:
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, I'd need to know more]
    say: That's reasonable. One report is seldom the whole story.
  other:
    anything: true
    examples: [interesting, that's good, I'm not surprised, I don't care much, about time]
    say: Thank you for telling me how you see it. I have only the one report, so a second source is worth a look.
