# How people tell of themselves, and ask what the assistant remembers. wordings.py explains the notation.
#
# A fact has a key, such as "dog name". {} in a key stands for the thing that the wording names.

classes:
  pet: >-
    dog cat rabbit hamster parrot budgie bird fish goldfish horse pony tortoise turtle snake lizard gecko rat mouse ferret pig pet
    puppy kitten bunny doggy pup kitty labrador spaniel terrier beagle poodle collie retriever
  kin: >-
    wife husband partner girlfriend boyfriend son daughter baby child kid mum mom mother dad father brother sister grandma grandmother
    grandpa grandfather grandson granddaughter niece nephew friend boss teacher neighbour
  companion: <pet> <kin>
  favourite: favourite favorite fav fave
  greeting: hi hii hiii hello hey heyy hiya howdy morning afternoon evening there yo sup ok so well oh and btw
  few: 1 2 3 5 10 15 20 30 one two three five ten fifteen twenty few couple
  while: sec secs second seconds min mins minute minutes mo moment bit tick jiffy while hour
  trade: >-
    nurse doctor teacher student engineer developer programmer designer lawyer solicitor accountant chef cook baker driver farmer electrician
    plumber builder carpenter mechanic cleaner carer writer journalist artist musician actor photographer scientist researcher professor lecturer
    librarian dentist vet pharmacist paramedic midwife therapist architect manager consultant analyst assistant receptionist waiter waitress
    barista bartender hairdresser gardener pilot soldier firefighter officer postman cashier translator tutor coach worker technician

# Words that name the same thing.
same:
  {puppy: dog, pup: dog, doggy: dog, labrador: dog, spaniel: dog, terrier: dog, beagle: dog, poodle: dog, collie: dog, retriever: dog,
   kitten: cat, kitty: cat, bunny: rabbit, mom: mum, mother: mum, father: dad, movie: film, color: colour, novel: book, meal: food, dish: food}

# The value follows one of these.
tells:
  name: my name is, my first name is, ^ call me, can|may|could|just|please|friends|people|everyone call|calls me, i am called, i go by, ^ the? name is
  "{} name": >-
    my|our _? <companion> name is|was, my|our _? <companion> is|was called|named, a|an|my|our _? _? <companion> called|named,
    a|an|my|our _? _? <companion> who|that|which is called|named, name of my|our <companion> is
  favourite {}: my all? time? <favourite> _ _? _? is|are, my <favourite> _ _? would|has to? be
  home: i live in, i am living in, i am based in
  origin: i am from, i come from, i grew up in
  job: i work as, my job is
# A name follows one of these, if what follows looks like one; and comes before the next.
introduces: i am, ^ <greeting> <greeting>? it|this is, ^ this is
signs off: here ., speaking .
has a trade: i am a|an _? _? <trade>
# So it does after one of these, for the companion who has last been spoken of.
tells of them: his|her|its|their name is, he|she|it is called|named, call|named|called him|her|it, whose name is
has: i|we have|own|keep|got got? a|an|one|two _? _? <pet>, i|we have got? a|an _? _? <pet>, my|our _? <pet>
# An assistant's question that a bare name answers, and what may stand before that name.
asks for a name: your first? name, call you, who am i talking|speaking|chatting to|with
asks for their name: his|her|its|their name, he|she|it|they called, <companion> name|called, call him|her|it|them
before a name: i am, it is, this is, he is, she is, just, hi, hello, hey, oh, well, um, sure, ok, yes, there, its, hiya, uh, erm, umm
after a name: here, speaking, lol, haha, btw, thanks, actually, please, and, by the way

asks:
  name: what is|was my first? name, know|remember|say|forgotten|forget|recall my first? name, ^ who am i ., what my name is, what am i called
  "{} name": my|our _? <companion> name|called|named, name of my|our <companion>, who is my <companion>
  favourite {}: my <favourite> _ _? _? .
  pet: what pet|pets|animal _? do|did i have, what kind|sort|type of pet do i have, do i have a|any pet|pets
  home: where do i live, where i live
  origin: where am i from, where i am|come from, where do i come from
  job: what do i do ., what i do ., i do for a? living|work, what is my job, remember my job
asks for all: >-
  know|remember|learnt|learned about me, have i told you ., what do you remember ., remember me .
steps away: >-
  brb|afk, be right back, ^|be back in <few> <while>? ., ^|be back in a|an <few>? of? <while> ., ^|be back shortly .
takes leave: >-
  ^|i gotta|must go|run|dash|leave now? ., ^|i have|got|need|better|should got|better? to? go|run|dash|leave|sleep now? .,
  i am off|leaving now? ., ^|am off|going to bed now? ., ^ talk|speak later|tomorrow ., ^ night .
rejoices: >-
  i|we just? got|landed|found a|the|my new|dream? job|promotion|raise|place|house, i|<kin> have|has? just? got|been|was promoted|engaged|married|accepted,
  i|<kin> have|has? just? got into university|uni|college|school, i|<kin> have|has? just|finally? passed my|his|her|the _? test|exam|exams,
  i|<kin> have|has? just|finally? graduated, i|we am|are pregnant|expecting|engaged ., i|we am|are getting married,
  i|we|<kin> just had a|our|her baby
asks to forget: >-
  forget everything|all|what _* about me, forget everything|all|what that? i have? told|said, forget about? me ., forget my name
