# The English by which retrieval judges a message and a reply. Phrases are written as the tokenizer spells them out.

# With the function words of language/data/words.yaml, these say nothing of what a text is about.
light: >-
  like likes liked love loves loved enjoy enjoys enjoyed adore prefer fan fans favorite favourite favorites favourites fave think
  thought thoughts opinion feel know knew guess mean say said tell told talk chat discuss explain describe wonder wondering curious
  hear heard good great nice cool awesome amazing fantastic wonderful excellent interesting interested fascinating fascinated fun
  lovely pretty quite much many more most lot lots bit huge kind kinds sort sorts type types stuff get gets got getting go goes going
  make makes made take takes give want need able possible way right sure true agree definitely absolutely totally honestly probably
  maybe exactly usually always often still already never anyone anybody everyone everything nothing another else same wow lol haha
  hah hm yep yup yea man dude buddy thanks thank sorry today lately days time times anyway fact facts information s happen happens
  called come comes few couple real idea policy last lasts rid weird strange odd cute beautiful crazy incredible

# Each group is heard as its first word.
synonyms: >-
  movie film flick, song tune, tv television, picture photo photograph, child children kid, person people, buy bought purchase,
  cost price charge fee expensive, pay paid payment accept, warranty guarantee, delivery deliver arrive ship shipping shipment postage, return refund,
  begin began begun start, big large size, small little tiny, fast quick quickly speed, tall height high, heavy weigh weight,
  eat ate eaten food diet feed, sleep slept asleep, die died death dead, born birth, write wrote written writer author,
  build built, win won winner, found founder establish, invent inventor invention, direct director, create creator,
  sing sang sung singer, see seen saw watch, fix repair mend, broken break broke faulty defective damaged, clean wash,
  phone telephone, shop store, dog puppy, cat kitten, bike bicycle, car automobile, live lifespan, old age, far distance,
  hot temperature, deep depth, wide width, color colour, close shut, forget forgot forgotten, lose lost,
  rent hire, speak spoke spoken, grow grew grown, fly flew flown, drink drank drunk, mouse mice, foot feet, tooth teeth, leaf leaves, woman women

question words: {what: what, which: what, who: who, whom: who, whose: who, when: when, where: where, why: why, how: how}
auxiliaries: am is are was were do does did have has had can could will would should shall may
# They may come before the word that opens a question.
lead-ins: so and but well hey hi hello oh ok okay now then also um hmm yes yeah no cool nice wow please anyway btw sorry
# After 'how' or 'what', these ask for a figure.
measures: many much long old far tall high big large heavy fast often deep wide soon hot cold year time date day percentage
figures: >-
  one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty hundred hundreds thousand
  thousands million millions billion billions dozen half once twice free daily weekly monthly yearly annually hourly every
  lifetime overnight noon midnight morning evening night dawn dusk century decade spring summer autumn winter monday tuesday wednesday
  thursday friday saturday sunday weekdays weekends january february march april june july august september october november december
money: $ € £ ₹ ¥ dollar dollars euro euros pound pounds cents pence rupees yen usd eur gbp free cost costs price prices fee
# In a question that asks 'when', these answer as well as a figure does.
occasions: when after before during once whenever until
negations: not never no nor hate hates hated dislike detest worst awful terrible horrible boring bad sucks overrated
# A question with one of these asks for no fact.
tastes: >-
  you like, you love, you enjoy, you prefer, you think, you feel, you into, you ever, you seen, you heard, you watch, you listen,
  you recommend, you rather, you a fan, fan of, favorite, favourite, your opinion, your thoughts, best, worst, how are you,
  how about, what about, what is up, how is it going
# These address the bot, and yet ask for a fact.
asking for a fact: do you know, did you know, can you tell, could you tell, do you remember, can you explain, would you know
non-answers: >-
  not know, not sure, no idea, no clue, not remember, not recall, forget, forgot, good question, who knows, look it up, google,
  hard to say, i guess, i think, i believe, maybe, probably, i wonder, beats me, who cares, not say, not tell, you tell me

# A reply that opens with one of these answers the very words before it.
reactions: >-
  yes, yeah, yea, yep, yup, no, not, sure, of course, absolutely, definitely, exactly, right, true, indeed, agreed, totally, same,
  me too, me neither, neither, so do i, so am i, i agree, i disagree, i do, i am, i know, really, never, sometimes, kind of, ok, okay
# These carry on from something that was said earlier.
continuations: >-
  else, other, others, another, also, either, as well, again, instead, anyway, though, besides, the rest, the same, that one, this one,
  which one, the one, new one, first one, second one, last one, next one, those, these, you said, you mentioned, you told, told you, speaking of,
  what about, how about, back then, in there, over there, both
# These do so even in a conversation's first reply.
recollections: you said, you mentioned, you told, told you, i said, the other one, that guy, that girl, that time, that place, that day
# A message about nothing but these has left out what they are of.
parts of something: part scene character episode ending line version moment member chapter sequel season
after a plain the: best worst most greatest funniest scariest last first weather world morning summer winter
persons: he him his she her hers
things: it its they them their theirs that this
# In these, a pronoun stands for nothing.
idle pronouns: >-
  how is it going, is it true, is it possible, it is raining, it is cold, it is hot, what time is it, it depends, know that, think that,
  heard that, believe that, say that, so that, fact that, sure that, is it like, does it take, it takes, this morning, this evening
# When the words were said is not when they would be said again.
moments: >-
  yesterday, last night, last week, last weekend, last month, last year, last season, this year, this season, this week, this weekend, next week,
  next weekend, next month, next year, next season, tonight, tomorrow, the other day, just now, days ago, weeks ago, coming out, comes out,
  shout out, shoutout, see you there, come over, pick you up
relations: >-
  wife husband girlfriend boyfriend son sons daughter daughters kid kids children mom mum mother dad father parents brother sister
  family friend friends boss roommate cousin uncle aunt grandma grandpa niece nephew

# What a bot may say of itself: tastes, opinions and offers of help. Anything else in the first person claims a life.
own voice:
  i: >-
    like, love, enjoy, adore, prefer, think, believe, guess, suppose, reckon, bet, hope, wonder, agree, disagree, know, understand, mean,
    see why, see what, see your, see how, hear you, hear that, doubt, imagine, admire, appreciate, recommend, suggest, say, find it, find that,
    find them, find him, find her, feel like, feel that, feel the same, care, mind, hate, dislike, help, assist, choose, go with, have to say,
    have to go with, have to agree, have no idea, have heard, have a favorite, have a favourite, have any favorite, admit, tell you, tell me,
    explain, answer, check that, look that up, look into, apologise, apologize, blame, thank, chat, talk about, wish you, want to talk, want to chat,
    want to know, want to hear, need to know, be happy, be glad, am fine, am good, am great, am well, am doing well, am doing fine,
    am doing good, am doing great, am ok, am okay, am sure, am glad, am happy, am sorry, am afraid, am curious, am here, am a fan, am a big fan,
    am a huge fan, am fond, am partial, am into, am a bot, am a chatbot, am a robot, am an assistant, am a program, am all ears, am called
  we: >-
    offer, sell, ship, deliver, accept, open, close, stock, refund, replace, repair, charge, recommend, support, send, provide, reply, help,
    talk, chat, take cards, take cash, are open, are closed, are here, are happy, are sorry, are based, apologise, apologize
  my: favorite, favourite, favorites, favourites, fave, opinion, view, guess, pick, choice, advice, pleasure, top, all time, goodness, gosh, thoughts, least favorite, absolute favorite, name is, apologies
  our: >-
    shop, store, website, site, app, support, customers, products, prices, policy, warehouse, office, staff, opening, hours, delivery,
    range, menu, returns, planet, sun, moon, galaxy, solar system
# After 'I', these are harmless only if nothing follows: 'yes, I am', 'I see'.
said alone: am, too, see, am doing, am doing today, am today, try, pick, feel
# A sentence that opens with one of these has left out its 'I'.
told without a subject: >-
  saw seen went watched bought been had ate drove met played visited finished heading sitting watching listening chilling relaxing
# They claim for the speaker whatever the message has claimed.
likewise: me too, me neither, same, so do i, so am i, so have i, so did i, i do too, i am too, neither do i, mine
asking about a life: what are you doing, what you doing, did you see, do you see, did you hear, did you find, did you try, did you pick
# They may stand between the speaker and the verb.
asides: >-
  do not really just also still totally absolutely definitely actually honestly personally always quite so very pretty kind of probably
  would can could must might will certainly especially particularly truly much usually all
# After one of these, 'me' and 'us' are only the one who is speaking.
before me: tell ask let to for give send contact call email excuse trust
# After a verb of liking, these begin something that takes a body: 'I love to swim'.
likings: like love enjoy adore prefer hate
pastimes of a bot: talking chatting learning helping hearing talk chat learn help hear know think everything anything something nothing

# A word that is nearer in meaning to the first list than to the second is taken for a person's given name.
given names: >-
  chris john mike dave steve tom tim jim bob joe dan ben sam matt nick tony kevin brian jason eric jeff greg josh kyle ryan adam alex andy
  paul peter james david michael robert daniel luke jake jack harry george charlie sarah emma anna mary lisa laura karen susan jane
  kate katie amy emily jessica jennifer jenny ashley rachel megan hannah linda julie becky sophie olivia maria carlos juan jose ahmed
  mohammed ali omar fatima priya raj rahul wei yuki ivan olga hans pierre luca marco sven
  gary louis noah liam jamal kwame ravi anil sanjay amir tariq kenji hiroshi mei piotr janusz dmitri lars giovanni aisha ngozi chloe zoe
given names that are words too: mark bill grace rose frank rob pat sue ray joy dawn faith
other words: >-
  paris london rome italy france japan canada texas chicago boston europe africa disney netflix google amazon marvel nintendo toyota
  beatles metallica patriots lakers yankees batman titanic frozen avatar jaws mars jupiter monday january christmas english spanish
  jazz rock guitar piano football tennis pizza coffee pasta dog cat horse bird movie song book game house garden river mountain
  happy funny scary classic running singing really maybe hello thanks yeah wow king queen doctor actor singer boy girl guy
  shakespeare einstein mozart spielberg obama eminem apples peaches monkey rabbit goalie nurse wizard priest sushi curry yoga karate tokyo
  delhi mumbai kenya poland berlin madrid florence sydney seattle denver pixar spotify adidas samsung tesla nirvana coldplay steelers pokemon
