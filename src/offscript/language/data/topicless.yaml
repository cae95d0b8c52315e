# Messages that are on no topic, whatever a bot's topics are. They are model-written.
# A topic classifier learns them as a class of their own, so that the topic in hand carries on through them.
answers: >-
  ok | okay then | yes | yes I do | yes I have | yeah sure | yep | of course | sure, why not | definitely | no | nope |
  no I don't | no I haven't | not really | not yet | never | maybe | I guess so | I don't know | I'm not sure |
  I can't remember | sometimes | all the time | a little | not much | both | neither | the first one | the other one |
  it depends | a few years ago | last week | every day | about three | me too | me neither | same here | mine too
reactions: >-
  cool | wow | haha | lol that's funny | hmm | oh really | interesting | that's great | that is so sad | no way |
  I didn't know that | I see | I agree | I don't think so | you're right | that's wrong | good point | fair enough |
  I like it | I love that one | I hate it | it was really good | it was terrible | that's my favourite | it's okay I guess |
  he is amazing | she was the best | they are overrated | that's boring | sounds fun | I'll have to try that |
  I've never heard of it | thanks | thank you so much | sorry | no problem | whatever
questions: >-
  why | how come | what do you mean | what about you | and you | do you | have you | which one | who is that |
  when was that | where is it | what is it about | is it any good | what's your favourite | do you like it |
  what do you think | how do you know | are you sure | what happened | can you say that again | how much is it
steering: >-
  tell me more | go on | what else | another one | next | stop | wait | never mind | let's talk about something else |
  can we change the subject | what can we talk about | let's chat | tell me something | tell me something interesting |
  I don't want to talk about that | you choose | go back | start again | help | I have a question | I'm bored |
  what would you recommend | I like talking about that | I am a big fan | I'm not interested
the speakers: >-
  hello | hi there | good morning | goodbye | see you later | I have to go | how are you | I'm fine thanks | I'm tired |
  what's your name | my name is Sam | who are you | who made you | how old are you | are you a robot | where are you from |
  what can you do | what are you doing | nice to meet you | you're funny | you are stupid | do you like me
