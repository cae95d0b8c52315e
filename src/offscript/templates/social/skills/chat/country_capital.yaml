kind: graph
begin: ask
when: >-
  entity.capital and entity.capital | first | lower not in history | lower
  and entity | lower not in [visitor.home | lower, visitor.origin | lower]
  and visitor.home | lower != entity.capital | first | lower
states:
  ask:
    say: Here's a small quiz, with no prizes.
    ask: "Can you name the capital of {{ entity }}?"
    mine: I have it written down, so it wouldn't be a fair contest.
    next: [stuck, claimed, guess]
  stuck:
    examples: [I don't know, no idea, I give up, tell me, not a clue, "no", pass, I'm bad at geography]
    say: "It's {{ entity.capital }}. Now you're armed for next time."
  claimed:
    examples: ["yes", of course, I can, that's easy, I think so]
    ask: "Which city is the capital of {{ entity }}?"
    mine: I do know, but a quizmaster has to keep a straight face.
    next: [stuck, guess]
  guess:
    anything: true
    examples: [Paris, is it Sydney, I think it's Tokyo, Rome, maybe Ottawa]
    then:
      - {to: right, when: mention and (mention | string) == (entity.capital | first | string)}
      - {to: reveal}
  right:
    say: "{{ entity.capital }} it is. I'd have you on my quiz team."
  reveal:
    say: "The answer I have is {{ entity.capital }}. I didn't have to remember it, so I can't be smug."
