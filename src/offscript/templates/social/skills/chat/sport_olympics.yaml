kind: graph
begin: ask
states:
  ask:
    ask: If you could be world class at one Olympic sport, which would you pick?
    mine: I'd have entered for literature. They really did give medals for it, up to 1948.
    next: [fast, graceful, winter, unsure, averse, other]
  fast:
    examples: [sprinting, the 100 metres, running, swimming, cycling, the marathon]
    say: Years of training, and you'd never miss a bus again.
  graceful:
    examples: [gymnastics, diving, figure skating, the pole vault, trampolining]
    say: Arguing with gravity and getting marks for manners. I'd watch.
  winter:
    examples: [skiing, snowboarding, bobsleigh, curling, the luge, ice hockey]
    say: I love the winter events. Every one of them looks as if it began as an accident.
  unsure:
    examples: [I don't know, not sure, no idea, hard to say, I've never thought about it, none of them]
    say: You could hold out for an old one to come back. Tug of war was in until 1920.
  averse:
    patterns: [hate|dislike sport|sports, not like|enjoy|stand|into|watch|follow|play|do sport|sports,
               not really like|enjoy|stand|into|watch|follow|play|do sport|sports, not sporty, not very|really sporty,
               sport|sports is|are boring|not, not ... sport|sports person|fan]
    say: Then I'll withdraw your entry, with no hard feelings.
    topic: another
  other:
    anything: true
    examples: [archery, fencing, boxing, rowing, table tennis]
    say: "There's a medal for nearly everything, if you wait long enough. {{ mine }}"
