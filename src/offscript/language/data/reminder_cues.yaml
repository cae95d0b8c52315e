# Cue phrases that the reminder actions listen for, with contractions spelt out. A bot adds its own under
# `cues:` in bot.yaml.

# --- What a reminder is about: the words after one of these four or, failing that, those before ---
reminder.remind: >-
  remind me, remind us, remind, reminder me, not want to forget, reminded, remember, not let me forget, not let us forget, not forget, never forget, alert me, notify me,
  ping me, nudge me, buzz me, warn me, tell me, let me know, message me, prompt me, bug me, yaad dilana, yaad dilao, yaad dila, yaad dilaye,
  yaad dilayen, yaad dilaiye, yaad karana, yaad, keep forgetting, always forget
reminder.noun: reminder, reminders, notification, notifications, alert, alerts, nudge, heads up
reminder.alarm: alarm, alarms, alarm clock, timer, timers, countdown
reminder.wake: >-
  wake me up, wake me, wake us up, wake us, get me up, get us up, wake up call, wakeup call, woken up, woken, be up, utha dena, utha do, uthana,
  uthao, utha, jaga dena, jaga do, jagana, jagao, jaga
# What follows one of these is the subject, word for word.
reminder.link: >-
  to, that, about, of, for, re, regarding, called, named, titled, labelled, labeled, saying, that says, which says, ki, to remind me to,
  to remind me about, to remind me of, to remind me that, to remind me, reminding me to, for me to, to tell me to, so i can, so that i can,
  so i, so that i, when it is time to, when it is time for, that it is time to, it is time to, that i need to, that i have to, i need to,
  i have to, so i do not forget to, so i remember to, to remember to
# At either end of the subject, these are no part of it.
reminder.filler: >-
  please, thanks, thank you, kindly, again, for me, for us, ok, okay, too, as well, also, instead, then, and, will you, would you, can you,
  could you, if you can, set, set up, go off, to go off, that goes off, going off, to ring, ring, to sound, once, later, sometime, sharp,
  that day, the same day, on the day, exactly, like, starting, only, just, kar, karo, kare, karen, kar do, kardo, kar dena, kariye, karna, karaye, karana, karao, dena, do na, de,
  dijiye, kijiye, karein, karden, karde, kardijiye, denge, banaye, banaiye, banaen, banayen, chahiye, create kare, create karo, create karen, abhi, sakte, sakta, naya, naye, meri, aur, laga, lagao, laga do, lagado, laga dena, lagaye, banao, ke liye, ke lie, ko, ka, ki, ke, ek, mujhe, muje, mera, mere liye, hai
# Nor are these, before the request.
reminder.opener: >-
  hey, hi, hello, oh, so, now, first, but, wait, before that, by the way, btw, actually, sorry, yes, no, quick, one more thing, i, we, you,
  me, us, want, need, would like, would love, like, will, am, have, has, going, got, must, should, to, be, do, can, could, would, may, let, help,
  always forget, keep forgetting, make sure, is it possible, mind, create, add, make, schedule, put, put in, start, give, send, get, generate, organize, organise, book,
  sound, repeat, said, program, turn on, switch on, setup, keep, a, an, the, my, our, another, one more, new, some, recurring, repeating, is, it, there, up, on,
  one, for, at, kya aap, kya ap, aap, naya
reminder.creates: >-
  set, create, add, make, schedule, setup, put, start, give, send, need, want, like, get, have, generate, program, turn on, new, another,
  laga, lagao, lagado, lagaye, banao, banaye, banaiye, banaen, banayen, chahiye
reminder.hesitation: uh, uhh, uhm, um, umm, erm
# Listed only so that they are not taken for misspellings of the words around them here.
reminder.hinglish: jaana, jana, jaane, jagah, aana, laana, lana, lagana, lagna, lena, milna, khana, khaana, banana, bolna, paas, yaar
# A subject that is only this points back to what was said before.
reminder.pronoun: it, that, this, do it, do that, do so, do this, them, the time, time, something, me
# These belong to the time that they stand before, or after.
reminder.before a time: at, by, for, from, on, around, about, before, after, starting, beginning, until, till, between, within, and, or, of
reminder.after a time: ko, par, pe, ka, ki, ke, ke liye, ke lie, se, tak, mein, itself, sharp, before, earlier, early, ahead, beforehand, in advance

# --- Between times ---
reminder.and: and, &, aur, plus, and again, and also, and then, as well as
reminder.or: or, ya
reminder.correction: >-
  no, sorry, i mean, i meant, i said, actually, make it, make that, rather, oops, wait, instead, should be, it is, better, let us say, how about,
  what about, on second thought, change it to, change that to, wrong, nahi, nahin
reminder.not: not, instead of, rather than
reminder.ahead of: before, earlier, early, ahead, beforehand, in advance, prior, pehle
# Unlike 'earlier', these count from the event and not from the reminder.
reminder.before it: before, beforehand, in advance, prior, ahead of it
reminder.range: to, till, until, se
reminder.until: until, till, til, through, up to, ending
reminder.lasting: for, for the next, for the coming, for next, for another
reminder.too: too, also, as well, another, another one, again, and, one more
reminder.once: once, just once, only once, one time, one off, not repeat, stop repeating, no repeat
reminder.repeats: recurring, reoccurring, repeating, repeated, regular, regularly
reminder.twice: twice, two times, 2 times, do baar
reminder.thrice: thrice, three times, 3 times, teen baar
reminder.often: four times, 4 times, five times, 5 times, six times, 6 times
reminder.next: next, following, agle
reminder.tomorrow: tomorrow, tmrw, tmr, kal
reminder.am: am, a m, morning, mornings, subah, savere, the early one, the earlier one, after breakfast, before breakfast, with breakfast
reminder.pm: pm, p m, the late one, the later one
reminder.afternoon: afternoon, afternoons, dopahar, after lunch, before lunch, with lunch
reminder.evening: evening, evenings, shaam, sham, after dinner, before dinner, with dinner
reminder.night: night, nights, nightly, tonight, raat
reminder.meal: breakfast, lunch, dinner
reminder.same time: at the same time, same time, then too
reminder.later: later, back, postpone, delay, push, add, more, extend, next day, day after
reminder.earlier: earlier, sooner, forward, ahead, before, prepone
reminder.next day: next day, day after, following day

# --- Which reminder ---
reminder.all: all, every one, everything, both, each, them, these, those, sab, sabhi, saare, sare, saarey
reminder.several: reminders, alarms, timers, notifications, alerts
reminder.rest: the rest, the others, everything else, all the others, all others, all the rest
reminder.except: except, but, apart from, other than, besides, keep, leave
reminder.any: a reminder, an alarm, a timer, one of, some
reminder.latest: just set, just made, just added, just created, latest, newest, most recent, last i set, last one i set, last alarm i set, last reminder i set
reminder.upcoming: next, upcoming, soonest
reminder.numbered: number, "#", no, item, reminder, alarm
reminder.which: one, ones, wala, wale, wali
# What a request says besides naming its reminder.
reminder.request: >-
  cancel, delete, remove, clear, erase, drop, scrap, kill, forget, discard, wipe, ditch, rid, unset, disable, deactivate, stop, turn off,
  switch off, shut off, silence, dismiss, end, change, move, reschedule, update, edit, modify, shift, adjust, push, postpone, delay, bring,
  make, switch, reset, rename, reword, snooze, skip, pause, suspend, let me sleep, sleep, mins, phir se, fir se, baad, until that goes off, never mind, thing, usko, isko, ise, eliminate, prepone, correct, tweak, fix, add, take, off, already, show, list, display, see, view, check, tell, read, give, get, find, have, got, set,
  scheduled, made, created, added, asked, ask, need, want, like, longer, anymore, any more, again, reminding, remind, reminded, active,
  current, currently, pending, existing, left, many, much, long, time, times, go off, goes off, ring, coming up, due, planned, minutes, mind,
  undo, instead, back, forward, later, earlier, sooner, more, hata, hatao, mita, mitao, hataye, nikaal, badlo, badlein, karen, kariye, dikhaye, bataye, band, radd, dikhao, batao, badal, karo, kare, kar, kardo,
  kijiye, karein, karde, karden, kardijiye, kiye, kiya, hue, huye, huwe, gaye, gaya, dikhayen, hatado, hataado, wale, wala, paas, koi, aap, sakte, mujhe, do, mera, mere, meri, ko, ka, ke, ki, liye, kya, hai, called, named, text, wording, title, name, label
reminder.renames: rename, reword, call it, say, text, wording, title, name, label
reminder.moves: move, reschedule, push, postpone, delay, shift, bring, prepone
reminder.new: to, until, till, for, as, into, say, call it
# Said of one that is ringing, these need not mean its repeats too.
reminder.silences: stop, turn off, turn it off, switch off, shut off, off, silence, dismiss, band
reminder.acknowledges: >-
  done, taken, took it, took them, did it, got it, i am up, i am awake, will do, on it, finished, dismiss, stop, turn it off, ho gaya, le li
reminder.already: already took, already taken, already did, already done, already had, took it already, did it already, done already
reminder.takes back: >-
  undo, undo that, scratch that, never mind, forget it, put it back, bring it back, restore, restore it, revert, take that back,
  still need it, still need that, still want it
reminder.gives up: cancel, never mind, forget it, forget that, forget about it, stop, quit, leave it, nothing, none, neither, not bother, rehne do
reminder.counts minutes: for, snooze, another
reminder.whereabouts: i am in, we are in, i am now in, live in, living in, moved to, based in, i am on, landed in, travelling in, traveling in
# In Hinglish, one of these makes a verb of the word before it.
reminder.does: karo, kare, karen, karein, kardo, kar do, karde, karden, kariye, kijiye
# With no question mark, an answer that opens with one of these is still a question.
reminder.asks: >-
  will i, will it, will you, can i, can it, can you, could it, could you, do i, do you, does it, does this, is it, is this, is there, are there, am i,
  how much, how do, kya, kitna, kitne, kitni, kaise, kab, kyu, kyun
reminder.pauses: pause, suspend
reminder.skips: skip, just the next, only the next, just that day, just this once, only this time, just once
