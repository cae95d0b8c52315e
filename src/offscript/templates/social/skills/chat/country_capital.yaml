kind: graph
begin: ask
when: entity.capital
states:
  ask:
    say: Here's a small quiz, with no prizes.
    ask: "Can you name the capital of {{ entity }}?"
    next: [stuck, claimed, guess]
  stuck:
    examples: [I don't know, no idea, I give up, tell me, not a clue, "no"]
    say: "It's {{ entity.capital }}. Now you're armed for next time."
  claimed:
    examples: ["yes", of course, I can, that's easy, I think so]
    ask: "Which city is the capital of {{ entity }}?"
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
    say: "The answer I have is {{ entity.capital }}. I had it written down, so I can't be smug."
