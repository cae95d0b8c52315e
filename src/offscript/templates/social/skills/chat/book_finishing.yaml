kind: graph
begin: ask
states:
  ask:
    ask: If a book isn't working for you, do you give up or plough on?
    next: [quit, persist, other]
  quit:
    examples: [I give up, I stop reading, life's too short, I put it down, I move on to another, give up]
    say: Very healthy. The author will never find out.
    ask: How long does a book get to win you over?
    next: [brief, patient, varies]
  brief:
    examples: [a few pages, one chapter, the first page, not long, ten minutes]
    say: A tough audience. No wonder writers lose sleep over first sentences.
  patient:
    examples: [fifty pages, about a hundred pages, halfway, a few chapters, a week or so]
    say: That's a fair trial. Nobody could appeal.
  varies:
    anything: true
    examples: [it depends, no rule, until I get bored, I don't know, until something better turns up]
    say: The bookmark usually decides. One day you notice that it hasn't moved since March.
  persist:
    examples: [I plough on, I always finish, I keep going, I have to know the ending, I can't leave a book unfinished]
    say: That's loyalty, or possibly spite.
    ask: Has a slow book ever rewarded you for sticking with it?
    next: [rewarded, unrewarded, mixed]
  rewarded:
    examples: ["yes", once or twice, some get much better, the ending was worth it, often]
    say: And that's the trouble. One good ending pays for years of bad middles.
  unrewarded:
    examples: ["no", never, not really, hardly ever, I always regret it]
    say: Still, you've earned the right to complain with authority.
  mixed:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I can't remember]
    say: At the very least, you get to shut it with feeling.
  other:
    anything: true
    examples: [it depends, I skip to the end, I skim, I don't read much, a bit of both]
    say: There are no rules, whatever school implied. I finish everything, but I can't claim it as a virtue.
