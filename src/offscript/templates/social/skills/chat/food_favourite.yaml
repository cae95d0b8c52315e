kind: graph
begin: ask
when: not visitor.favourite_food
states:
  ask:
    ask: If you could have any meal tonight, what would it be?
    next: [none, italian, spicy, sweet, named]
  none:
    examples: [I don't know, I don't have one, none really, I can't choose, too many to pick just one,
               nothing comes to mind, I'm not hungry]
    say: It's a big menu. I don't eat, but I'd order bubble and squeak for the name alone.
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
    anything: true
    examples: [sushi, a roast dinner, steak and chips, my mum's soup, a big salad]
    say: I'll have to imagine it, as I do all meals.
    then: who
  who:
    ask: Who would you want to cook that meal?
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
