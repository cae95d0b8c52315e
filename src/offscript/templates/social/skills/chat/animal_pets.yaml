kind: graph
begin: ask
when: >-
  not visitor.pet and not
  ['no pets', "don't have a pet", "don't have any pets", 'my pet']
  | select('in', history | lower) | list
states:
  ask:
    ask: Do you have a pet?
    mine: I have no pets. I'd be good at the talking-to and hopeless at the feeding.
    next: [has, lost, wish, none, averse, other]
  has:
    examples: ["yes", I have a dog, two cats, we've got a rabbit, a hamster, I keep fish]
    say: >-
      {% if visitor.pet %}Please give your {{ visitor.pet }} my regards.{% else %}I was hoping you'd say
      that.{% endif %}
    ask: Who is really in charge at home, you or your pet?
    mine: If I had one, it would be in charge by teatime.
    next: [them, me, unclear]
  them:
    examples: [they are, the dog, "the cat, obviously", not me, she is, he is]
    say: I suspected as much. No job, no rent and full-time staff.
  me:
    examples: [me, I am, I'm the boss, I like to think I am, definitely me]
    say: It's kind of them to let you think so.
  unclear:
    anything: true
    examples: [we share, it depends, my wife, nobody, hard to say, I don't know]
    say: The usual test is to see who moves when you both want the same chair.
  lost:
    examples: [my dog died, my cat passed away, we lost her last year, I had to have him put down,
               "I used to, but she died"]
    say: I'm sorry. They're part of every ordinary day, and that makes for a lot of places to miss them.
    ask: Would you like to tell me about your pet?
    mine: I've never had one to lose, but I'm glad to listen.
    next: [tell, private, remembered]
  tell:
    examples: ["yes", I'd like that, okay, I would, if you don't mind]
    ask: What do you remember best about your pet?
    mine: I have no such memories of my own, so I'm glad to hear yours.
    next: [remembered]
  private:
    examples: ["no", I'd rather not, it's too soon, not right now, it still hurts]
    say: Of course. We'll leave it there.
    topic: open
  remembered:
    anything: true
    examples: [she was the sweetest, he followed me everywhere, we had her twelve years, he loved the beach,
               I miss him, I don't know]
    say: They do matter a great deal. Take all the time you like.
    topic: open
  wish:
    examples: [I wish I did, I'd love one, my landlord won't allow it, I'm allergic, one day]
    say: Other people's are a good stopgap. All of the ears and none of the vet's bills.
  none:
    examples: ["no", no pets, I don't want one, not at the moment, I'm not a pet person]
    say: "Your furniture must be in lovely condition. {{ mine }}"
  averse:
    examples: [I don't like animals]
    patterns: [hate|dislike animals, not like|enjoy|stand|into animals, not really like|enjoy|stand|into animals,
               not ... animal person|lover]
    say: Then a pet would be a poor investment. We'll leave them out of it.
    topic: another
  other:
    anything: true
    examples: [sort of, it's complicated, my neighbour's cat visits, my parents do, only houseplants, I love animals,
               I like animals, I don't know, ok]
    say: It isn't always clear who has whom. Plenty of cats are running three households.
