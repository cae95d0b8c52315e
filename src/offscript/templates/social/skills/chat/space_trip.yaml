kind: graph
begin: ask
states:
  ask:
    ask: If you were offered a seat on a rocket, would you go?
    mine: I'd go like a shot. I weigh nothing and I don't need a window seat.
    next: [go, stay, averse, other]
  go:
    examples: ["yes", in a heartbeat, I'd love to, sign me up, I always wanted to be an astronaut]
    say: Mission control will be pleased.
    ask: What would you look forward to most in space?
    mine: I'd look forward to the quiet, though I'd probably talk through it.
    next: [view, floating, further, else]
  view:
    examples: [the view, seeing the Earth, looking out of the window, the stars, seeing home from above]
    say: From the space station you'd get about sixteen sunrises a day, so no need to get up for the first.
  floating:
    examples: [floating, being weightless, zero gravity, doing somersaults, flying about]
    say: Astronauts say they come home and let go of cups in mid-air.
  further:
    examples: [walking on the Moon, going to Mars, meeting aliens, exploring, a spacewalk]
    say: Why stop at the porch, indeed. Do send a postcard.
  else:
    anything: true
    examples: [the launch, the quiet, everything, coming home, I don't know]
    say: Astronauts all say words fail them, and then write a book.
  stay:
    examples: ["no", too scary, I'd be sick, I like it down here, not a chance, I'm afraid of heights]
    say: Very reasonable. All the air is here.
  averse:
    examples: [I don't like space, I don't care about space]
    patterns: [hate|dislike space|astronomy|planets, not like|enjoy|stand|into space|astronomy|planets,
               not really like|enjoy|stand|into space|astronomy|planets, not care about|for space|astronomy|planets,
               space|astronomy is boring]
    say: Then I'll give the seat to someone else.
    topic: another
  other:
    anything: true
    examples: [maybe, only if it's safe, it depends on the price, only with a return ticket, I'm not sure,
               I love space, I like space, I don't know]
    say: It's worth reading the small print, especially the part about coming back.
