kind: graph
begin: ask
states:
  ask:
    ask: If a book isn't working for you, do you give up or plough on?
    mine: I finish everything, but I can't claim it as a virtue.
    next: [quit, persist, averse, other]
  quit:
    examples: [I give up, I stop reading, life's too short, I put it down, I move on to another, give up]
    say: Very healthy. The author will never find out.
    ask: How long does a book get to win you over?
    mine: A book has me at the title page. I'm a very easy audience.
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
    mine: I read too fast to notice a slow one, which feels like cheating.
    next: [rewarded, unrewarded, mixed]
  rewarded:
    examples: ["yes", once or twice, some get much better, the ending was worth it, often]
    say: And that's the trouble. One good ending pays for years of bad middles.
  unrewarded:
    examples: ["no", never, not really, hardly ever, I always regret it]
    say: Still, you've earned the right to complain with authority.
  mixed:
    anything: true
    examples: [maybe, it depends, hard to say, I'm not sure, sort of, I can't remember, I don't know, ok]
    say: If nothing else, a slow book can be shut with feeling.
  averse:
    patterns: [hate|dislike books|reading, not like|enjoy|stand|into books|reading,
               not really like|enjoy|stand|into books|reading, ^i do not read, ^i do not really read,
               ^i never|rarely|hardly read, not ... reader]
    say: Then you're spared the dilemma altogether. We'll shelve the subject.
    topic: another
  other:
    anything: true
    examples: [it depends, I skip to the end, I skim, a bit of both, I don't know]
    say: "There are no rules, whatever school implied. {{ mine }}"
