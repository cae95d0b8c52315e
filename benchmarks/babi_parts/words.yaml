# All the wording that the domain code knows and has not taken from the data files.
synonyms: {moderately: moderate}
indifference: [any, anything, anywhere, dont care, doesnt matter, does not matter, dont mind]
# The system's question for each wish.
questions:
  any preference on a type of cuisine: cuisine
  where should it be: location
  how many people would be in your party: number
  which price range are looking for: price
  What kind of food would you like?: cuisine
  What part of town do you have in mind?: location
  Would you like something in the cheap , moderate , or expensive price range?: price
