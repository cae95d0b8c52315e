# Attributes of food and drink. shop.yaml explains the format.

alcohol content:
  headers: abv, alcohol, alc, alc vol, alcohol by volume, alcohol percentage, alkohol, alkoholgehalt, alcool
  kind: number
  measures: ratio
  units: {fraction: [0.001, 0.7], '%': [1, 80]}
  say: has {} alcohol
  words: alcohol, abv, strength, alcohol content
  high: strong, boozy, potent
  low: weak, light, low alcohol, sessionable, mild
  rank: 2
bitterness:
  headers: ibu, bitterness units
  kind: number
  units: {IBU: [4, 150]}
  words: bitterness, ibu, hops
  high: bitter, hoppy
  low: smooth, mellow, mild
  rank: 3
grape:
  names: variety
  headers: grape variety, varietal, rebsorte, cépage, uva
  kind: category
  values: grapes
  words: grape, variety, varietal
  rank: 2
  traits: several
vintage:
  headers: jahrgang, millésime, añada
  kind: year
  say: is from {}
  words: vintage, year, age
  high: young, recent, new
  low: old, aged, mature
  rank: 4
critic score:
  headers: points, critic rating, metascore, metacritic
  kind: number
  within: [0, 100]
  better: higher
  words: score, points, rating, rated, review
  high: top rated, well reviewed, acclaimed
  rank: 4
  traits: changes
sweetness:
  headers: residual sugar, süße, geschmack
  words: sweetness, sugar
  high: sweet, sugary
  low: dry
  rank: 3
body:
  items: wine, coffee, beer, tea, whisky
  words: body
  high: full, full bodied, bold, rich, heavy
  low: light, light bodied, delicate
  rank: 4
acidity: {headers: säure, words: "acidity, acid", high: "acidic, crisp, bright, tart", low: "smooth, mellow"}
roast:
  headers: roast level, röstung
  words: roast
  high: dark, strong, bold
  low: light, mild
  rank: 2
intensity:
  names: strength
  words: strength, intensity
  high: strong, intense, bold
  low: mild, weak, gentle
  rank: 3
  traits: exact
spiciness:
  headers: spice level, heat, heat level, scoville
  words: spiciness, heat, spice
  high: spicy, hot, fiery
  low: mild
  rank: 3
flavour:
  names: flavor, scent, aroma, taste
  headers: flavour notes, flavor notes, flavour profile, flavor profile
  kind: category
  words: flavour, flavor, taste, notes
  rank: 3
  traits: several
food pairing:
  headers: pairing, pairs with, pair with, goes with, serve with, food match
  kind: category
  say: goes with {}
  words: pairing, pair, go with, serve with
  traits: several
ingredients:
  names: allergens
  headers: zutaten
  kind: category
  words: ingredient, contain, made with
  traits: several
calorie count:
  headers: calories, kcal, kalorien
  kind: number
  units: {kcal: [5, 3000]}
  better: lower
  words: calories
  high: rich, filling
  low: light, low calorie, healthy
protein content: {headers: protein, kind: number, better: higher, words: protein}
caffeine content: {headers: caffeine, kind: number, words: caffeine, high: strong, low: mild}
organic: {label: organic ingredients, headers: bio, kind: flag, say: is organic, words: "organic, bio"}
vegan:
  label: a vegan recipe
  kind: flag
  say: is vegan
  words: vegan, plant based
  cases:
    - label: vegan dishes
      say: serves vegan dishes
      items: restaurant
vegetarian:
  label: a vegetarian recipe
  headers: veggie
  kind: flag
  say: is vegetarian
  words: vegetarian, veggie, meat free
  cases:
    - label: vegetarian dishes
      say: serves vegetarian dishes
      items: restaurant
gluten free:
  label: a gluten-free recipe
  kind: flag
  say: is gluten-free
  words: gluten free, coeliac, celiac
  cases:
    - label: gluten-free dishes
      say: serves gluten-free dishes
      items: restaurant
grain free: {label: a grain-free recipe, kind: flag, say: is grain-free, words: grain free}
decaf:
  label: decaffeinated beans
  headers: decaffeinated
  kind: flag
  say: is decaffeinated
  words: decaf, decaffeinated, caffeine free
