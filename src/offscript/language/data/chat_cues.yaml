# Phrases that steer an open conversation. A bot adds to any of them under `cues:` in bot.yaml.

# What follows one of these is something to talk about.
chat.talk: >-
  talk about, talking about, chat about, speak about, talk to me about, chat to me about, talk with me about, discuss, subject to,
  topic to, ask me about, ask me something about, conversation about, let us talk, can we talk, talk more about, chat more about
# So it is after these, unless another skill has a use for the words.
chat.tell: >-
  tell me about, tell me something about, tell me more about, tell me anything about, hear about, know about, know anything about,
  know more about, learn about, switch to, move on to, let us do, can we do, could we do, shall we do, let us try, can we try, how about, what about, go back to, get back to, interested in
# The user wants to chat, and leaves the subject to the assistant.
chat.invite: >-
  let us chat, let us talk, let us just chat, let us just talk, can we chat, can we talk, can we just talk, can we just chat, want to chat,
  want to talk, like to chat, talk to me, chat with me, keep me company, have a chat, up for a chat, fancy a chat, suggest a topic,
  pick a topic, what should we talk about, what shall we talk about, what do you want to talk about,
  what can we talk about, what would you like to talk about, what topics
# In a chat, so do these.
chat.yours: >-
  ask me something, ask me a question, ask me anything, you choose, you pick, you decide, up to you, surprise me, suggest something,
  pick something, what do you suggest, your choice, your call
# Before the subject of a request such as 'a fun fact'.
chat.about: about, regarding, on the subject of
# The user has had enough of the subject.
chat.change: >-
  something else, anything else, something different, something new, change the subject, change the topic, change subject, change topic,
  change topics, change of subject, another topic, another subject, different topic, different subject, new topic, new subject, next topic,
  switch topics, switch topic, move on, moving on, enough about, enough of that, enough of this, that is enough, stop talking about,
  stop asking, drop it, not interested, rather not talk, rather not say, none of your business
chat.bored: >-
  i am bored, am so bored, am getting bored, i am really bored, am kind of bored, this is boring, this is so boring, that is boring,
  this is getting boring, you are boring, how boring, this is dull, yawn, who cares, i do not care, bores me, boring me
# Before the word for a topic, these rule it out.
chat.averse: >-
  i hate, i really hate, i dislike, i detest, i loathe, do not like, do not really like, do not enjoy, can not stand, not into, not really into,
  not a fan of, not a big fan of, not keen on, not interested in, no interest in, do not care for, do not care about, sick of, tired of, never liked
# After a digression, a message of nothing but these and the next asks for the task in hand.
chat.resume: >-
  back, back to, go back to, going back to, get back, get back to, getting back to, return to, i am back, carry on, carry on with, continue,
  continue with, resume, get on, get on with, pick up, where were we, where was i, what were we doing, what was i doing, enough chat,
  enough chatting, enough small talk, stop chatting, no more chat
# So does one of these with the name of the goods.
chat.recall: what was, which was, what is, which, remind me, show me, was it, was that, called
chat.task: >-
  get, buy, look at, sort out, that one, business, work, it, that, shopping, shop, order, search, purchase, checkout, task, topic, matter at hand, what we were doing, where we were,
  where we left off, my, our, i want to, i would like to, could we, we, i, sorry, alright, all right, cool, nice, haha, lol, great, but, and
# As a whole message, these ask for more of the same.
chat.more: another, another one, one more, more, tell me more, tell me another, tell me another one, go on, next, keep going, what else, and
# So do these, after a joke.
chat.again: another, another one, one more, again, tell me another, tell me another one, got another, got another one
# As a whole message, these show little interest.
chat.shrug: >-
  ok, okay, k, kk, meh, hm, hmm, mm, mhm, uh huh, eh, whatever, i do not know, do not know, no idea, not sure, i guess, i suppose, fine,
  maybe, so what, nothing, none, not really, right, i see, oh, ah, if you say so, boring, dull, lame, anything, not much, nothing much
# The last reply has missed the point.
chat.missed: >-
  not what i asked, not what i said, not what i meant, not what i mean, not what i was asking, not what i am asking, i did not ask,
  did not say that, not my question, not answer my question, not answering my question, you misunderstood, you are not listening,
  you did not listen, makes no sense, not make sense, not make any sense, nothing to do with, what are you talking about, not an answer
# These ask what the assistant makes of something.
chat.opinion: >-
  do you like, do you love, do you enjoy, do you prefer, what do you think of, what do you think about, how do you feel about, your opinion,
  your favourite, your favorite, your fav, are you into, are you a fan, your take on, have you read, have you seen, have you been, have you ever,
  have you heard, do you watch, do you read, do you listen, do you play
# These put the assistant's own question back to it.
chat.and_you: >-
  and you, and yours, what about you, how about you, what about yours, how about yours, what is yours, who is yours, you, yours, yourself, and yourself,
  do you, are you, have you, would you, did you, can you, wbu, hbu, what about yourself, how about yourself, what do you think, what do you reckon,
  what do you say, what would you pick, what would you choose, what would you say, what would you do, which would you pick, which would you choose,
  which do you prefer, what do you prefer, what is your favourite, what is your favorite, do you have one, have you got one, do you have any,
  do you have a favourite, have you seen it, have you read it, have you been, you first, you go first, you tell me, your turn
# They keep a remark on the one who has been lost, or who is ill.
chat.them: he, she, him, her, his, they, them, their, we, us, our, miss, used to
# Words around a subject that are no part of it.
chat.padding: >-
  please, now, instead, then, next, again, for a bit, for a while, for a change, a bit, a little, some, more, maybe, with me, with you, today,
  and, but, shall we, let us, can we, anyway, so, well, thanks, the, a, an, stuff, things, lol, haha, ha
