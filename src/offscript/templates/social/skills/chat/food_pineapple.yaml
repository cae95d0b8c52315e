kind: graph
begin: ask
when: "'pineapple' not in history | lower"
states:
  ask:
    say: I'm collecting views on a delicate matter.
    ask: Does pineapple belong on a pizza?
    mine: I've never tasted either, which makes me the only neutral party left.
    next: [for, against, other]
  for:
    examples: ["yes", I love it, it's delicious, Hawaiian is my favourite, sweet and salty works]
    say: Brave of you to say so. It was invented in Canada, by a Greek, and named after Hawaii, so it needs friends.
    then: childhood
  against:
    examples: ["no", never, it's disgusting, that's a crime, fruit doesn't go on pizza]
    say: Naples thanks you. We'll say nothing about the tomato being a fruit.
    then: childhood
  other:
    anything: true
    examples: [I don't mind it, each to their own, I've never tried it, I don't care, I don't eat pizza, I don't know,
               ok]
    say: I'll leave your ballot blank for now. Feelings run high.
    then: childhood
  childhood:
    ask: Is there a food you once hated and now love?
    mine: I've never tasted anything, so my record is perfectly consistent.
    next: [convert, unmoved, unsure]
  convert:
    examples: ["yes", olives, mushrooms, coffee, sprouts, blue cheese, I used to hate broccoli]
    say: So it was waiting patiently for you all along. I find that rather touching.
  unmoved:
    examples: ["no", I still hate the same things, I've always eaten everything, my tastes haven't changed,
               not really]
    say: Then you got it right the first time, which saves a lot of bother.
  unsure:
    anything: true
    examples: [I can't think of one, maybe, I don't know, probably, it's the other way round, ok]
    say: Tastes do wander. It's worth calling on an old enemy every ten years or so.
