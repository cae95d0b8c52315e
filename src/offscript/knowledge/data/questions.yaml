# English that factual questions are put in. Lists are parted by commas, and their words match in any inflection.

# What each question word asks for.
asking:
  agent: who, whom, whose, anyone, anybody, someone, somebody
  place: where, whereabouts
  time: when, what year, which year, what date, which date, what day, what month, which month, how long ago, since when
  count: how many, number of
  amount: how much
  manner: how, why
  thing: what, which
auxiliaries: is, are, was, were, do, does, did, has, have, had, can, could
copulas: is, are, was, were, be, been
having: has, have, had, with
prepositions: of, in, at, on, to, for, from, with, by, after, under, as, into, about, near, over, within
containing: in, within, inside
articles: a, an, the, his, her, its, their
# These ask for something. The second kind may as well be said to a shop.
requests: tell, remind, know, wonder, curious, idea, clue, recall, remember, forget, ask, explain, describe, say, hear, learn, find out, classify, categorize, look up, check
orders: see, visit, call, list, name, show, give, find, suggest, recommend, enumerate, mention, identify, get, got, looking, mood, share, think of, count
# At the start of a message, these ask for facts and nothing else.
listing: list, name, enumerate
# A question is about the two who are talking, and not about the world, if it has one of these far from a request.
personal: i, me, my, mine, we, us, our, you, your, yours, yourself
# Dropped wherever they stand.
padding: >-
  s, by the way, out of curiosity, by any chance, happen to, would like to, want to, like to, need to, love to, trying to, quick question,
  one more thing, a few, a couple of, a bit, well known, best known, thank you, thanks, if any, these days, right now, in the past, at some point,
  over the years, so far, for me, in real life, exactly, again, anyway, actually, cool, nice one, great, wow, btw, kindly, alright, sorry,
  the name of, the names of, can not, do not, i mean, i meant, no i mean, no i meant, i said, i asked
# No fact answers a question with one of these, unless its relation is called so.
beyond facts: >-
  not, never, no, without, except, besides, other than, best, worst, most, least, first, last, next, favorite, favourite, largest,
  biggest, smallest, oldest, youngest, tallest, highest, longest, richest, latest, newest, should, will, would, than, if, before, second
# These need no explaining.
light: >-
  famous, notable, prominent, known, renowned, noted, celebrated, popular, big, major, main, primary, principal, chief, important, leading,
  key, top, example, instance, name, called, list, kind, type, sort, thing, stuff, few, several, various, many, else, currently, current,
  now, today, nowadays, still, usually, mainly, mostly, primarily, generally, typically, commonly, officially, formally, originally, formerly,
  former, previously, past, once, eventually, finally, already, always, together, real, exact, specific, particular, precisely, get, go, come,
  make, take, keep, hold, give, put, use, serve, count, consider, regard, become, end up, happen, able, fall, find, belong, associate,
  connect, link, involve, include, among, along, across, around, during, throughout, under, between, wise, please, info, information, detail, one, full, whole, total, altogether, about, more, tell, know, say,
  describe, show, spend, receive, maintain, share, based, do, same, lie, sit, active, able, carry, please, personally, considered
# Nor do these, unless they are what is asked for.
light in passing: fact, record, way, time, life, lifetime, career, world, person, history, point, day, year
# These go with where a story is set, but a bare 'what' before them asks for the story itself.
narrative: story, plot, storyline, action, happen, unfold, event
# Words of a label that say little: 'birth' is what counts in 'place of birth'. The question word may stand for them.
generic:
  place: place, location, site, spot
  time: date, year, time, day
  count: number, count, total
  other: name, entity, item, value, type, main, current, primary, cm, mm, km, kg, m, eur, usd, id
# A relation with one of these in its label answers 'when', whatever its values are.
periods: period, era, century, season, month, date, year, time, hours, day, bloom, flowering, harvest, open
# Nouns for whatever is of a category.
anything:
  person: people, person, folk, celebrity, figure, individual, name, someone, personality, star, guy, man, woman
  place: place, location, spot, site, area, locality
  group: organization, organisation, group, body, institution, entity, company, outfit, act
# With a name and nothing else, these ask what it is.
describing: who is, who was, who are, who were, what is, what was, what are, what were, what do about, what can about, about, of, familiar with, what does mean
elliptic: what about, how about, and, and for, and in, and of, same for
asides: more, little, info, information, instead
# Kinds of thing whose names are borrowed words: the film 'Heat' is no answer to 'what is heat?'.
works: film, movie, series, show, book, novel, album, song, single, play, game, painting, sculpture, artwork, work, magazine, sitcom, miniseries

irregular:
  {does: do, did: do, done: do, has: have, had: have, spoke: speak, spoken: speak, wrote: write, written: write, made: make, went: go, gone: go, goes: go, took: take, taken: take,
   gave: give, given: give, got: get, gotten: get, came: come, began: begin, begun: begin, grew: grow, grown: grow, ran: run, led: lead,
   held: hold, kept: keep, laid: lay, lain: lie, lying: lie, dying: die, died: die, dies: die, taught: teach, built: build, drew: draw,
   drawn: draw, sang: sing, sung: sing, won: win, lost: lose, left: leave, met: meet, sat: sit, stood: stand, hung: hang, bought: buy,
   sold: sell, paid: pay, ate: eat, eaten: eat, fell: fall, seen: see, saw: see, shown: show, heard: hear, told: tell, said: say,
   spent: spend, lent: lend, dwelt: dwell, learnt: learn, fought: fight, dealt: deal, became: become, forgot: forget, brought: bring,
   beaten: beat, broke: break, chose: choose, drove: drive, flew: fly, rode: ride, sank: sink, sent: send, stole: steal, wore: wear,
   children: child, wives: wife, men: man, women: woman, practice: practise, practiced: practise, practices: practise,
   practicing: practise, practitioner: practise, organisation: organization, organisations: organization, specialise: specialize,
   specialised: specialize, specialises: specialize, specialisation: specialization, recognise: recognize, categorise: categorize,
   neighbouring: neighbor, neighboring: neighbor}
# These are no forms of the words that they seem to come from.
unrelated: >-
  founder, founded, founding, named, national, nationality, originally, politician, universal, university, position, personality, personal, organ, organization, parting, party, partner, former, formerly, career, flower, mother, father, corner, number, summer, manner, matter, offer, order, center, letter, locale, locality, local, actor, active, activity, action, production, product, animal, general, generally, stated, grade

# For the grammar of labels: verbs that one may begin with, and participles that say how things are, not what happened.
verbs: >-
  accept, accompany, acquire, act, administer, admire, advise, affect, allow, answer, appear, apply, appoint, approve, assist, attack,
  attend, attract, audit, avoid, beat, become, begin, believe, belong, bloom, border, borrow, build, buy, captain, care, carry, cause,
  chair, coach, collaborate, collect, come, command, compete, complement, compose, comprise, conduct, connect, consist, consume, contain,
  contribute, control, cost, cover, create, cross, curate, cure, deal, defeat, defend, deliver, depend, depict, derive, describe, design,
  destroy, develop, die, direct, dislike, distribute, donate, draw, drink, drive, eat, edit, emit, employ, enable, enjoy, exhibit, explain,
  export, extend, face, fear, feature, feed, fight, finance, flow, flower, fly, follow, fund, give, go, govern, grow, guard, guide, handle,
  hang, hate, head, help, hire, hold, host, hunt, illustrate, implement, import, improve, include, infect, influence, inhabit, inherit,
  inhibit, inspire, interact, invest, join, keep, kill, know, lead, lend, lie, like, live, look, lose, love, maintain, make, manage,
  manufacture, marry, measure, meet, mention, mentor, narrate, need, offer, operate, oppose, orbit, organise, oversee, owe, own, paint,
  pair, pay, perform, play, pollinate, portray, practise, precede, prefer, prevent, prey, produce, promote, protect, provide, publish,
  reach, receive, recommend, reduce, regulate, rely, rent, repel, replace, report, represent, require, resemble, reside, ride, rule, run,
  sell, send, serve, share, sing, sit, speak, specialise, sponsor, star, stock, study, succeed, suit, supersede, supervise, supply, support,
  surround, take, teach, tolerate, train, translate, treat, trigger, trust, tutor, use, visit, want, wear, weigh, win, work, write
past tenses: >-
  ate, beat, became, began, bought, broke, brought, came, chose, drew, drove, fell, flew, fought, gave, grew, left, lent, lost, met, paid,
  ran, rode, sang, sank, sent, spoke, stole, took, went, wore, wrote
intransitive: died, worked, lived, studied, starred, acted, appeared, played, graduated, served, competed, participated, originated, started, joined
stative: >-
  located, situated, based, named, set, married, owned, known, housed, displayed, exhibited, used, related, connected, managed, headquartered,
  assigned, found, made of, made from, spoken, led, signed, affiliated, associated, practiced, pollinated, kept, followed, headed, supervised
participles: born, made, written, built, known, found, set, led, held, spoken, taught, sold, drawn, shown, given, kept, grown, sung, shot, won
# A description that opens with one of these takes "the".
unique: capital, first, last, largest, highest, longest, oldest, president, king, queen, founder, head, study
units: mm, cm, m, km, g, kg, metres, meters, minutes, hours, days, years, eur, usd, euros, dollars
plurals: {child: children, wife: wives, person: people, sibling: siblings}
