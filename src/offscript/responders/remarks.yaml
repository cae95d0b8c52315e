# Phrases that tell a remark on something from a question of fact or a request. Contractions are spelt out.

# The thing that the bot's opinion is asked of follows these.
asks opinion: >-
  do you like, do you love, do you enjoy, do you hate, do you dislike, do you rate, do you fancy, do you admire,
  do you watch, do you read, do you listen to, do you play, do you follow, do you care for, do you remember,
  did you like, did you love, did you enjoy, did you see, did you watch, did you read, did you find, do not you like,
  do not you love, you like, you enjoy, you think of, you think about, you think, you like to visit, you like to see,
  you want to visit, you want to see, you reckon about, you make of, you feel about,
  you say about, think of, have you seen, have you watched, have you read, have you heard, have you heard of, have you played,
  have you listened to, have you been to, have you been, have you visited, have you tried, ever seen, ever watched, ever read,
  ever been to, you seen, you a fan of, you a big fan of, you into, you keen on, you fond of, your opinion of,
  your opinion on, your opinion about, your take on, your view of, your view on, your views on, your thoughts on,
  your thoughts about, your verdict on, your impression of, your feelings about, thoughts on, opinion on,
  opinions on, would you recommend, do you recommend
# With a word of judgement after the thing, these ask for an opinion too: 'is Jaws any good?'
asks judgement: is, was, are, were, is not, was not, are not, do you think, you think, do you reckon, do you find, would you say, do you agree
# These may stand before or after either kind of request, and are passed over inside one: 'have you ever seen'.
filler: >-
  no i mean, no i meant, i mean, i meant, i said, i asked,
  ever, really, actually, honestly, honest, just, still, even, also, personally, so, and, but, well, ok, okay, hey, oh, hi,
  then, now, too, yet, before, at all, lately, recently, anyway, by the way, btw, please, though, yourself, as well, any
lead: >-
  what, how, what is, what are, do, did, are, have, would, tell me, give me, can you, could you, i wonder, curious,
  i am curious, i want to know, i would like to know, i would love to hear, share
# Before a name, with its kind: 'the film Jaws'.
article: the, a, an, that, this
medium: film, movie, book, novel, band, singer, actor, actress, author, show, series, game, song, album, city, team
# After it: 'Spielberg's films'.
works: films, movies, books, novels, music, songs, albums, work, stuff, as an actor, as an actress, as a writer, as a singer
# Between two names.
joiner: and, or
# These ask only for agreement.
tag: >-
  right, is not it, was not it, is not he, is not she, are not they, do not you think, do not you, do you, have you, did you,
  are you, do you agree, do not you agree, would not you agree, agree, you, what about you, how about you, you know,
  what do you think, what is yours, and yours, no, yeah, eh, guess what, you know what, can you believe it

judgement: >-
  love, loved, loves, loving, adore, adored, i like, we like, liked, likes, not like, enjoy, enjoyed, enjoying, enjoys, admire,
  hate, hated, hates, dislike, disliked, can not stand, obsessed, fan, fans, favourite, favorite, fave, fav, i am into,
  i miss, good, great, best, brilliant, amazing, awesome, fantastic, wonderful, excellent, superb, incredible, perfect,
  greatest, genius, legend, legendary, masterpiece, classic, beautiful, gorgeous, lovely, stunning, cool, nice, fun, funny,
  hilarious, talented, fascinating, interesting, inspiring, charming, magical, epic, rocks, rules, underrated, overrated,
  bad, worst, terrible, awful, horrible, dreadful, boring, dull, rubbish, annoying, disappointing, sucks, sucked, meh,
  scary, weird, evil, tragic, the goat, my hero, worth watching, worth seeing, worth reading, worth visiting, worth a visit
# A judgement that asks for a ranking or a list is a question of fact: 'best films by Spielberg'.
subject: >-
  i, we, is, was, are, were, has, have, such a, love, loved, loves, hates, likes, fan of, rocks, rules, sucks, sucked, makes, made,
  writes, wrote, sings, gives me, gave me, looks, looked, sounds, my favourite, my favorite, my hero
experience: >-
  watched, watching, rewatched, rewatching, i watch, i saw, we saw, just saw, finally saw, seen, i read, reading, have read, just read,
  reread, finished, listened, listening, i listen, played, playing, i play, visited, visiting, went to, been to, trip to, holiday in,
  vacation in, back from, met, grew up, reminds me, studied, studying, learning, going to see, want to see,
  want to visit, want to watch, want to read, want to go, like to visit, like to see, love to visit, love to see, wait to see, wait to visit
# While the user is chatting, any statement with one of these is a remark.
speaker: i, we, my, our, me

# A clause that opens with one of these asks or orders.
question: >-
  what, which, who, whom, whose, when, where, why, how, is, are, was, were, does, did, do, has, have, can, could, will, would,
  should, may, whether
exclamation: >-
  what a, what an, how great, how cool, how amazing, how i, do not like, did not like, can not stand, can not wait
# These open a statement, though their first word might open a question.
statement: when i, when we, have just, have been, have always, have never, was just, what i
command: >-
  tell, show, give, list, name, find, search, look up, get, send, bring, put, make, set, add, change, play, book, call,
  take, remind, describe, explain, compare, recommend, suggest, let us, talk, stop, translate, use, switch
# These do so wherever they stand.
inquiry: >-
  wonder, wondering, to know, not know, not remember, not recall, not sure, forget, forgot, forgotten, curious, find out, tell me, remind me,
  any idea, no idea, who directed, who wrote, talk about, chat about
business: >-
  order, ordered, orders, ship, shipped, shipping, ships, deliver, delivered, delivery, send, sent, parcel, package, address,
  postcode, zip, buy, purchase, checkout, basket, cart, pay, payment, refund, invoice, warranty, price, cost, budget,
  cheaper, cheapest, discount, in stock, to book, booking, reserve, reservation, appointment, reminder, cancel, account,
  time zone, timezone, i need, we need, i want, we want, would like, looking for, i will take, one from, ones from,
  made in, something from, something by, anything from, anything by, something like, works in, work in, use it in, customs,
  i meant, i said, instead
