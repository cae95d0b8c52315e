# Model-written. The passages are searched together with Topical-Chat's Wikipedia leads.
passages:
  - Every kettle comes with a two-year warranty that covers faults in parts and workmanship.
  - The warranty does not cover damage from limescale or from dropping the kettle.
  - You can return an unused item within 30 days for a full refund.
  - Standard delivery takes three to five working days. It is free for orders over 50 euros.
  - We ship to Germany, Austria and the Netherlands.
  - To descale the kettle, boil equal parts of water and white vinegar, leave it for an hour and rinse twice.
  - The Aldo Mini holds 0.8 litres and weighs 600 grams.
  - Our shop in Leipzig is open from 9 to 6, Monday to Saturday.
  - We accept Visa, Mastercard and PayPal.
  - If you forget your password, choose Reset on the sign-in page and follow the link in the email.
  - Cats purr when they are content, and also to calm themselves when they are hurt or afraid.
  - A cat sleeps for twelve to sixteen hours a day.
  - Octopuses have three hearts and blue blood.
  - Honey never spoils, because it holds too little water for bacteria to grow.
  - The Eiffel Tower is 330 metres tall and was finished in 1889.
  - Bees tell each other where flowers are by dancing.
# Each with words that a right passage has.
questions:
  how long is the warranty?: two-year
  is there a guarantee on the kettles: two-year
  does the warranty cover limescale: limescale
  what's covered by the warranty?: cover
  can I return something?: 30 days
  what is your return policy?: 30 days
  how many days do I have to get a refund: 30 days
  how long does delivery take?: three to five
  is shipping free?: free for orders
  when will my order arrive?: three to five
  do you ship to Austria?: Austria
  which countries do you deliver to: Austria
  how do I descale my kettle?: vinegar
  how do i get rid of limescale in the kettle: vinegar
  how much does the Aldo Mini weigh?: 600 grams
  what's the capacity of the aldo mini: 0.8 litres
  when is the shop open?: 9 to 6
  what are your opening hours: 9 to 6
  can I pay with paypal?: PayPal
  I forgot my password, what do I do?: Reset
  why do cats purr?: content
  what makes a cat purr: content
  how much do cats sleep: sixteen
  how many hearts does an octopus have?: three hearts
  does honey go bad?: spoils
  why doesn't honey spoil: spoils
  how high is the eiffel tower: 330
  when was the Eiffel Tower built?: 1889
  how do bees communicate?: dancing
  who founded Netflix?: Hastings
  when did google buy youtube: 2006
  how old is the earth?: 4.5 billion
  why is Mars red?: iron oxide
  who invented the piano: Cristofori
  how many holes does a golf course have?: 18 holes
  what is the diameter of the sun: 1.39
  where did country music come from?: southern
  who was Abraham Lincoln?: 16th
  who won the world series in 2016?: Cubs
remarks:
  I love cats: cat
  octopuses are so weird: Octopuses
  tell me about the eiffel tower: Eiffel
  I've been playing a lot of golf lately: golf
  sharks are fascinating: shark
  let's talk about Mars: Mars
  I'm learning the piano: piano
  tell me something about bees: Bees
unanswerable:
  - why do dogs bark?
  - why do cats hate water?
  - how long do dogs sleep?
  - what do cats eat?
  - how many hearts does a squid have?
  - how many arms does an octopus have?
  - how tall is the Tokyo Tower?
  - how tall is big ben
  - who designed the Eiffel Tower?
  - do you ship to Brazil?
  - how much does the Corvo Steel weigh?
  - what colour is the Aldo Mini?
  - how much does the aldo mini cost
  - how do I descale my iron?
  - how do I change my email address?
  - who founded Hulu?
  - who invented the saxophone
  - why is neptune blue?
  - what is the diameter of saturn
  - who was Abraham Lincoln's wife?
  - how many moons does Mars have?
  - how much is a netflix subscription?
  - my cat died yesterday
  - I dropped my phone in the toilet
  - my sister is called Honey
  - I have a dog and his name is Louis
  - that's not what I asked
  - what time is it?
  - how old are you?
  - where do you live
  - I need some space
