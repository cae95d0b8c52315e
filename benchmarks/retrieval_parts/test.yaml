# Model-written, before any threshold was chosen. The passages are searched together with Topical-Chat's Wikipedia leads.
passages:
  - Membership costs 29 pounds a month and can be cancelled at any time with one month's notice.
  - The pool is heated to 28 degrees and is open every day from 6 am to 10 pm.
  - Children under 14 have to be accompanied by an adult.
  - Lockers take a one-pound coin, which is returned when you open them.
  - Parking is free for members for up to three hours.
  - Yoga classes are held on Tuesdays and Thursdays at 7 pm. Book them in the app.
  - Towels can be hired at reception for two pounds.
  - If you lose your card, reception will replace it for five pounds.
  - The sauna is closed for repairs until March.
  - Members may bring one guest on Sundays.
  - Flamingos are pink because of pigments in the shrimp and algae that they eat.
  - An elephant's pregnancy lasts about 22 months.
  - Owls can turn their heads through 270 degrees.
  - Coffee was first drunk in Yemen in the fifteenth century.
  - Mount Kilimanjaro, in Tanzania, rises to 5,895 metres.
  - Leaves change colour in autumn as their green chlorophyll breaks down.
questions:
  how much is membership?: 29 pounds
  what does it cost to join: 29 pounds
  can I cancel my membership?: cancelled
  how warm is the pool?: 28 degrees
  what time does the pool open: 6 am
  can kids come on their own?: accompanied
  do I need a coin for the lockers: coin
  is parking free?: Parking
  how long can I park for: three hours
  when are the yoga classes?: Tuesdays
  how do i book yoga: app
  can I rent a towel?: Towels
  I lost my card, what should I do?: replace
  is the sauna open: repairs
  can I bring a guest?: guest
  why are flamingos pink?: pigments
  what do flamingos eat: shrimp
  how long are elephants pregnant?: 22 months
  how far can an owl turn its head: 270
  where does coffee come from?: Yemen
  how tall is kilimanjaro: 5,895
  which country is Kilimanjaro in?: Tanzania
  why do leaves change color: chlorophyll
  who wrote Gone with the Wind?: Mitchell
  how many strings does a guitar have: six strings
  where did chess originate?: India
  how many squares are on a chessboard: 64
  when was Tom Hanks born?: 1956
  what was Adele's first album: debut album
  when were horses domesticated?: 4000
  how many cat breeds are there: seventy
  what is k-pop?: Korean
remarks:
  owls are amazing: Owls
  I really like flamingos: Flamingos
  tell me about Kilimanjaro: Kilimanjaro
  I play chess every evening: chess
  tennis is my favourite sport: tennis
  let's chat about horses: horse
  I just started playing guitar: guitar
  tell me a fact about elephants: elephant
unanswerable:
  - why are parrots green?
  - how long do flamingos live?
  - how long are whales pregnant?
  - how much does an elephant weigh?
  - what do owls eat?
  - where does tea come from?
  - how much caffeine is in coffee
  - how tall is Mount Everest?
  - who first climbed kilimanjaro
  - when are the pilates classes?
  - how deep is the pool?
  - is the steam room open
  - can I bring my dog?
  - how hot is the sauna?
  - who wrote Wuthering Heights?
  - how many strings does a banjo have
  - where did backgammon originate?
  - when was Tom Holland born?
  - who is Tom Hanks married to?
  - how tall is adele
  - when were goats domesticated?
  - who is the world chess champion?
  - my horse is very ill
  - I spilled coffee on my laptop
  - my flight leaves at noon
  - my friend Drake is visiting
  - you're not making sense
  - what's your name?
  - are you a real person?
  - I'm feeling a bit frozen
