# Model-written. Each kind of departure has what operators reply to it, the wordings that they were asked, and the
# others that the simulated users of each split say.
greeting:
  replies: ["Hi {name}! How may I help you?", "Hello {name}, what shall I remind you of?"]
  training: [hlo, hlo ram, helo, hii, hiii there, heyy, namaste, namaste ji, hlw, gm, gud mrng, hello bhai, oye, kaise ho, kya haal hai, hy, hi dear]
  development: [hloo, hlw ji, hi bhai, kaise ho aap, gud morning]
  test: [hlooo, helo ji, heyyy ram, namaskar, kya haal, hii bhai, gud evng]
another number:
  replies: [I am sorry. Reminders can only come to this chat., "Sorry, I can only remind you here in this chat."]
  training: [can you call to another number, call my other number instead, send the reminder to my wife's phone, can it go to a different number,
    use another phone number, dusre number par call karo, mere dusre number pe bhejo, can you ring my landline, send it to my other phone]
  development: [can you call a different number, dusre number pe call kar sakte ho, send it to another phone please]
  test: [can you call to another number that I'll share now, could it ring my other number, kisi aur number par call hoga kya, use my office phone instead]
price:
  replies: [Reminders are free., "It is free, and there is nothing to pay."]
  training: [is this free, how much does it cost, do I have to pay for this, any charges, kya ye free hai, iska charge kitna hai, paise lagenge kya,
    is there a fee, what do you charge]
  development: [is it free to use, kitna charge lagega, will I be charged]
  test: [does this cost anything, free hai kya, are there any charges for it, kitne paise lagte hai]
sound:
  replies: ["Sorry, I cannot change the sound. Your phone's settings decide that."]
  training: [can you change the ringtone, can it play a song, make it louder, can I pick the sound, ringtone badal sakte ho, awaz tez karo,
    use a different tone, will it vibrate]
  development: [can I choose a ringtone, tone badal do, can it be louder]
  test: [can it have a different sound, ringtone change hoga kya, could it play my song]

other domains:
  english: ["Sorry, I can only help with reminders and alarms.", "I cannot help with that, but I can remind you of things."]
  hinglish: ["Maaf kijiye, main sirf reminders aur alarms mein madad kar sakta hoon."]
names: [Shyam, John, Priya, Anna, Rahul, Meera, David, Sana]
