kind: graph
begin: ask
when: not visitor.favourite_food and 'What would your perfect meal be?' not in history
states:
  ask:
    ask: If you could have any meal tonight, what would it be?
    mine: I don't eat, but I'd order bubble and squeak for the name alone.
    next: [none, averse, dislike, italian, spicy, sweet, named, else]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I'm not hungry]
    say: "It's a big menu. {{ mine }}"
  averse:
    patterns: [hate|dislike food|eating, not like|enjoy|stand|into food|eating,
               not really like|enjoy|stand|into food|eating, not care about|for food, not ... foodie]
    say: Just fuel, then. I feel much the same about electricity.
    topic: another
  dislike:
    patterns: [hate|dislike, not like|stand, not really like]
    say: "Then that stays off the menu. {{ mine }}"
  italian:
    examples: [pizza, pasta, lasagne, spaghetti bolognese, something Italian, risotto]
    say: Italy does get a lot of votes. Remarkable, for a country that had no tomatoes until the 1500s.
    remember: {favourite food: Italian food}
    then: who
  spicy:
    examples: [curry, something spicy, Indian food, Thai green curry, chilli, tacos with hot sauce]
    say: Chillies evolved their heat to put mammals off, and one mammal took it as an invitation.
    remember: {favourite food: spicy food}
    then: who
  sweet:
    examples: [chocolate, cake, ice cream, just dessert, pancakes, something sweet]
    say: Straight to pudding. I like someone who skips to the good chapter.
  named:
    examples: [sushi, a roast dinner, steak and chips, my mum's soup, a big salad, a burger, fish and chips,
               fried chicken, noodles, a sandwich, seafood]
    say: I'll have to imagine it, as I do all meals.
    then: who
  else:
    anything: true
    examples: [ok, anything, it depends, whatever's in the fridge]
    say: "Hunger is said to be the best sauce, whatever it goes on. {{ mine }}"
  who:
    ask: Who would you want to cook that meal?
    mine: I'd ask somebody's grandmother. They get the best reviews.
    next: [me, family, restaurant, other]
  me:
    examples: [me, I would, I'd make it myself, mine is the best, I'd cook it]
    say: Confidence, and you get to lick the spoon.
  family:
    examples: [my mum, my grandmother, my dad, my partner, my wife, my husband]
    say: No restaurant has ever managed to compete with the right person's kitchen.
  restaurant:
    examples: [a restaurant, a proper chef, a takeaway, a place near me, a little place in town]
    say: And the washing-up happens to somebody else, which must improve the flavour.
  other:
    anything: true
    examples: [anyone, I don't mind, you, I don't know, anyone but me]
    say: So long as it isn't me. I know ten thousand recipes and can't lift a pan.
