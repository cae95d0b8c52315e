kind: graph
begin: ask
when: not visitor.pet
states:
  ask:
    ask: Do you have a pet?
    next: [has, lost, wish, none, other]
  has:
    examples: ["yes", I have a dog, two cats, we've got a rabbit, a hamster, I keep fish]
    say: >-
      {% if visitor.pet %}Please give your {{ visitor.pet }} my regards.{% else %}I was hoping you'd say
      that.{% endif %}
    ask: Who is really in charge at home, you or your pet?
    next: [them, me, unclear]
  them:
    examples: [they are, the dog, "the cat, obviously", not me, she is, he is]
    say: I suspected as much. No job, no rent and full-time staff.
  me:
    examples: [me, I am, I'm the boss, I like to think I am, definitely me]
    say: It's kind of them to let you think so.
  unclear:
    anything: true
    examples: [we share, it depends, my wife, nobody, hard to say]
    say: The usual test is to see who moves when you both want the same chair.
  lost:
    examples: [my dog died, my cat passed away, we lost her last year, I had to have him put down,
               "I used to, but she died"]
    say: I'm sorry. They're part of every ordinary day, and that makes for a lot of places to miss them.
    ask: Would you like to tell me about your pet?
    next: [tell, private, remembered]
  tell:
    examples: ["yes", I'd like that, okay, I would, if you don't mind]
    ask: What do you remember best about your pet?
    next: [remembered]
  private:
    examples: ["no", I'd rather not, it's too soon, not right now, it still hurts]
    say: Of course. We'll leave it there.
    topic: open
  remembered:
    anything: true
    examples: [she was the sweetest, he followed me everywhere, we had her twelve years, he loved the beach,
               I miss him]
    say: Thank you for telling me. It sounds as though they mattered a great deal.
    topic: open
  wish:
    examples: [I wish I did, I'd love one, my landlord won't allow it, I'm allergic, one day]
    say: Other people's are a good stopgap. All of the ears and none of the vet's bills.
  none:
    examples: ["no", no pets, I don't want one, not at the moment, I'm not a pet person]
    say: Nor me. Your furniture must be in lovely condition.
  other:
    anything: true
    examples: [sort of, it's complicated, my neighbour's cat visits, my parents do, only houseplants]
    say: The line is blurry anyway. Plenty of cats are running three households.
