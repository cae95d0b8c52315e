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
      - "I came across this report. {{ trivia }}"
      - "This has been in the headlines. {{ trivia }}"
      - "One of my news sources has this. {{ trivia }}"
      - "Here is a story from the news. {{ trivia }}"
    ask: >-
      {{ ["What do you make of that piece of news?", "How does that story strike you?",
      "What's your view of that report?", "What do you think about that story?"]
      | reject('in', history) | first | default("How does that news sit with you?") }}
    mine: I try not to take sides on the news, least of all from one report.
    next: [upset, knew, unsure, averse, other]
  upset:
    examples: [that's awful, how sad, that worries me, terrible news, it makes me angry, that's frightening]
    say:
      - That's understandable. It's all right to take the news in small amounts.
      - I'm sorry. Some news is hard to read.
      - That's a very natural way to feel about it.
      - I can see why. We needn't stay on it.
      - It can weigh on a person. There's no duty to follow all of it.
    topic: open
  knew:
    examples: [I heard about that, I already knew, I saw that earlier, I've been following it, I read that too]
    say:
      - Then you may know more than I do.
      - You're ahead of me, then.
      - Then I shan't go over it again.
      - You keep well informed.
      - Then you've probably seen more of the story than I have.
  unsure:
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, I'd need to know more]
    say:
      - That's reasonable. One report is seldom the whole story.
      - It's fine not to have a view yet.
      - Waiting to know more is a respectable position.
      - These things often look clearer after a few days.
      - Not every story needs an opinion.
  averse:
    patterns: [hate|dislike news|politics, not like|enjoy|stand|into|follow|watch|read news|politics,
               not really like|enjoy|stand|into|follow|watch|read news|politics, not like|follow|watch|read the news,
               hate|avoid the news]
    say:
      - Then I'll fold the paper.
      - We'll leave the news alone, then.
      - Plenty of people do better without it.
      - Understood. The headlines can wait.
      - Then I'll drop it. There's plenty else.
    topic: another
  other:
    anything: true
    examples: [interesting, that's good, I'm not surprised, I don't care much, about time]
    say:
      - I have only the one report, so a second source is worth a look.
      - There may well be more to come on it.
      - It will be worth seeing how the story develops.
      - Other reports may tell it differently.
      - That's as much of the story as I have.
