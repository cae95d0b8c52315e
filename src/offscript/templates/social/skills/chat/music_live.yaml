kind: graph
begin: start
when: >-
  not ['never been to a concert', 'never been to a gig']
  | select('in', history | lower) | list
states:
  start:
    then:
      - to: been
        when: >-
          ['went to a concert', 'went to a gig', 'went to a music festival', 'went to a festival']
          | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: Have you been to a concert that stayed with you?
    mine: "I've never been to one, but I'm fond of the encore: everyone pretends it's over, and nobody moves."
    next: [been, never, averse, other]
  been:
    examples: ["yes", loads, I saw my favourite band last year, I went to Glastonbury, one or two,
               my first gig was amazing]
    ask: What do you remember most about that concert?
    mine: I have only other people's memories of concerts, and they're mostly of the queue.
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
    examples: [everything, the rain, not much, the queue, it's hard to describe, I don't know]
    say: Memory keeps what it likes, and it seldom consults the set list.
  never:
    examples: ["no", I've never been to one, I don't like crowds, tickets cost too much, not yet, I prefer headphones]
    say: Listening at home has its merits. Nobody tall ever stands in front of you.
  averse:
    examples: [I don't like music, I don't listen to music, I don't really listen to music]
    patterns: [hate|dislike music, not like|enjoy|stand|into music, not really like|enjoy|stand|into music,
               not|never listen to music|much, not really listen to music|much, not ... music person|fan]
    say: Then a concert would be a long evening. Let's slip out early.
    topic: another
  other:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I can't remember, I love music,
               I listen to a lot of music, I don't know, ok]
    say: "The good ones are hard to plan for, I gather. {{ mine }}"
