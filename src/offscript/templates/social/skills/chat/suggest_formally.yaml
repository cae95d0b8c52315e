kind: graph
begin: offer
states:
  offer:
    ask: "Next on my list is {{ suggestion }}. Will that do?"
    mine: It suits me, but then I wrote the list.
    next: [agreed, unsure, declined]
  agreed:
    examples: ["yes", go on then, sounds good, why not, let's do that, I'd like that]
    say:
      - Motion carried.
      - Then I declare it open.
      - Approved without a fight.
      - I'll tick it off.
      - To business, then.
    topic: suggested
  unsure:
    examples: [I don't know, I don't mind, maybe, not sure, if you like]
    say:
      - One abstention, so it passes.
      - A trial period, then.
      - I'll put it down as provisional.
      - The chair says yes, and I'm the chair.
      - We'll proceed with caution.
    topic: suggested
  declined:
    examples: ["no", not really, something else, not my thing, I'd rather not, pick another]
    patterns: [hate|dislike, not like|into|stand]
    say:
      - Struck from the agenda.
      - Motion defeated.
      - It was only in pencil.
      - I'll have a word with whoever wrote the list.
      - On to the next item.
    topic: another
