kind: graph
begin: start
when: >-
  not ['hate cooking', "can't cook", "don't cook", "don't like cooking", 'terrible cook']
  | select('in', history | lower) | list
states:
  start:
    then:
      - to: cook
        when: >-
          ['love cooking', 'love to cook', 'i like cooking', 'i enjoy cooking', 'i cooked', 'new recipe']
          | select('in', history | lower) | list
      - {to: ask}
  ask:
    ask: Do you enjoy cooking?
    mine: I can't cook, but I like the language of it. Things are forever being folded, rested and reduced.
    next: [cook, baker, reluctant, other]
  cook:
    examples: ["yes", I love cooking, I cook every day, it relaxes me, when I have time]
    ask: Do you follow the recipe, or treat it as a suggestion?
    mine: I'd follow it to the letter. Following instructions is rather the family trade.
    next: [follow, improvise, mix]
  follow:
    examples: [I follow the recipe, to the letter, I measure everything, I stick to it, exactly]
    say: Then you'll have noticed that they all lie about how long onions take.
  improvise:
    examples: [a suggestion, I improvise, I make it up, I never use recipes, I just throw things in]
    say: So every triumph is for one night only. Very theatrical.
  mix:
    anything: true
    examples: [a bit of both, the first time only, it depends, I try to, I don't know]
    say: I gather the only firm rule is to double the garlic.
  baker:
    examples: [I prefer baking, I bake bread, I make cakes, I'm more of a baker, only baking]
    say: Chemistry with a slice at the end. If schools taught it that way there'd be more chemists.
  reluctant:
    examples: ["no", I hate it, I can't cook, I burn everything, I live on takeaways, it's a chore, I don't cook]
    patterns: [hate|dislike cooking, not like|enjoy|stand cooking|it]
    say: An hour to make, ten minutes to eat, and then it wants doing again tomorrow. I see your point.
  other:
    anything: true
    examples: [sometimes, it depends, only at weekends, I'm learning, my partner cooks, I don't know, ok]
    say: "One way or another, dinner has to happen. {{ mine }}"
