kind: graph
begin: ask
states:
  ask:
    ask: Have you been to a concert that stayed with you?
    next: [been, never, other]
  been:
    examples: ["yes", loads, I saw my favourite band last year, I went to Glastonbury, one or two,
               my first gig was amazing]
    ask: What do you remember most about that concert?
    next: [crowd, sound, company, memory]
  crowd:
    examples: [the crowd, the atmosphere, everyone singing along, the energy, dancing all night]
    say: Thousands of people who all happen to know the same words. That's the part I'd most like to witness.
  sound:
    examples: [the music, their voice, how loud it was, the encore, the guitar solo, the lights]
    say: People say you feel it in your ribs. No recording has worked out how to do that.
  company:
    examples: [who I went with, being with my friends, I went with my mum, I met my partner there,
               the people I was with]
    say: So the band was really the support act.
  memory:
    anything: true
    examples: [everything, the rain, not much, the queue, it's hard to describe]
    say: Memory keeps what it likes, and it seldom consults the set list.
  never:
    examples: ["no", I've never been to one, I don't like crowds, tickets cost too much, not yet, I prefer headphones]
    say: Listening at home has its merits. Nobody tall ever stands in front of you.
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I can't remember]
    say: "I'm fond of the encore: everyone pretends it's over, and nobody moves."
