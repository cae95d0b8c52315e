# General English: the ways in which people ask for what a relation's label names. It knows no graph.
#
#   labels  What the relation may be called. Each is also a way to ask for it.
#   also    Further ways to ask for it, which as labels would mean something else or something narrower.
#   near    Words that hint at it, or that go with it.
#   gives   What its values are, for a graph without types: person, place or group.
#   mutual  It holds both ways.
#
# Words match in any inflection. A ~ marks the converse: whoever employs is the employer, and the other one ~works for them.

# --- Lives ---
- labels: birth, born, birthplace, birthday, birthdate, dob
  also: native, hometown, home town, come into world, natal, cradle
  near: from, come from, hail, originally, originate, grow up, begin life, life, roots
- labels: death, die, deceased, deathplace
  also: pass away, pass on, dead, perish, demise, last breath, breathe last, last days, final days, lose life, life end, end life, meet end, deathbed
  near: pass, kill, life, end
- labels: cause of death, manner of death, ~die of, ~die from, kill
  also: ~succumb, fatal, claim life, take life, end life, ~pass away from, ~pass away of, reason for death, ~lose life to, ~death from
  near: cause, reason, why, how, lead to, illness, disease, condition, victim, due, life, pass away, dead, result
- labels: burial, bury, grave, resting place, interment
  also: inter, tomb, cemetery, lay to rest, entomb, gravesite, graveyard, burial site, final resting place, gravestone, remains, ashes, rest
  near: lie, lie in, body, final, visit, site, ground
- labels: residence, ~reside, ~live, home, ~resident, domicile, ~based in, address
  also: ~dwell, ~inhabitant, ~inhabit, ~call home, ~make home, ~settle, abode, house
  near: stay, move, base, local
  gives: place
- labels: citizenship, ~citizen, nationality, country of citizenship
  also: passport, ~national, ~subject of
  near: from, come from, hail, country, nation, home country, homeland, hold, carry, belong, legally, native
  gives: place
- labels: ethnicity, ethnic group, ethnic, ancestry, descent, heritage
  also: race, racial, ethnically, ethnic background, ethnic origin, extraction, lineage, ~descend, ancestor
  near: roots, background, origin, identify, community, people, belong, family, cultural, member, identity
- labels: religion, faith, religious, creed, denomination
  also: belief, ~believe, ~believer, ~worship, ~adherent, ~adhere, church, ~devotee, spiritual, confession
  near: follow, follower, practise, affiliation, belong, convert, observe, member, identify, profess, view, subscribe
- labels: language, speak, spoken, tongue, languages spoken written or signed
  also: fluent, ~speaker, converse, talk, communicate, write in, mother tongue
  near: know, use, understand, write, native, able
- labels: official language, national language
  also: language, speak, tongue, official, ~speaker
  near: use, talk, status, recognize, state, main, people
- labels: medical condition, condition, disease, illness, diagnosis, ~suffer from, disorder
  also: ~diagnose, ~suffer, health, ailment, sick, sickness, ill, ~afflict, ~patient, ~live with, disability, health problem, health issue, affliction, medical
  near: battle, struggle, have, with, affect, problem, issue, deal with, treat, fight, contract, cope
- {labels: "symptom, sign", near: "cause, feel, show"}
- {labels: "treatment, treat, cure, remedy, therapy", also: "drug, medicine, medication, heal", near: "help, use"}
- {labels: "age", also: "old"}
- {labels: "gender, sex", also: "male, female"}
- {labels: "award, prize, honour, honor, award received", also: "win, winner, medal, trophy, accolade", near: "receive, get, earn"}
- {labels: "hobby, interest, pastime", also: "enjoy, free time, spare time", near: "like, fun"}

# --- Families ---
- labels: spouse, marry, married to, marriage
  also: wife, husband, wed, tie knot, better half, other half, widow, widower, bride, groom, hitched, wedlock, matrimony, walk down aisle, hubby
  near: partner, couple, significant other
  gives: person
  mutual: true
- {labels: "wife, ~husband", also: "spouse, marry, wed, marriage", gives: person}
- labels: partner, unmarried partner, dating, domestic partner
  also: date, girlfriend, boyfriend, lover, romance, romantic, romantically, relationship, go out with, couple, significant other, companion, love life, sweetheart, ex, love interest, affair, life partner
  near: involve, together, see, link, item, with, love, live with, unmarried
  gives: person
  mutual: true
- labels: child, offspring, ~parent
  also: son, daughter, kid, baby, ~mother, ~father, ~mom, ~mum, ~dad, ~give birth to, born to, heir
  near: descendant, ~raise, boy, girl, ~folks
  gives: person
- {labels: "mother, mom, mum", also: "parent, give birth to, ~child, ~son, ~daughter, ~kid", gives: person}
- {labels: "father, dad", also: "parent, ~child, ~son, ~daughter, ~kid", gives: person}
- {labels: "son", also: "child, kid, boy, ~parent, ~father, ~mother", gives: person}
- {labels: "daughter", also: "child, kid, girl, ~parent, ~father, ~mother", gives: person}
- {labels: "sibling", also: "brother, sister, twin, share parent, same parent, bro, sis", near: "grow up with, related, family", gives: person, mutual: true}
- {labels: "brother", also: sibling, gives: person}
- {labels: "sister", also: sibling, gives: person}
- {labels: "relative, related to, kin", also: "family, relation", mutual: true}
- {labels: "friend, know, acquaintance", also: "pal, buddy", gives: person}

# --- Work and study ---
- labels: occupation, profession, job, job title, career, trade, vocation
  also: for living, work as, line of work, do for work, professionally, professional, earn living, make living, employ as, role, position, day job, kind of work, type of work, sort of work
  near: work, do, known for, known as, famous for, title, is a, are, earn
- {labels: "role, position, position held, post, title, rank", also: "job, job title, work as, serve as", near: "do, hold, occupation, office"}
- labels: employer, employ, ~work for, ~work at, ~employee, workplace, ~staff
  also: hire, ~payroll, ~job at, ~work, place of work, ~personnel, ~worker, ~faculty
  near: company, job, teach, boss, institution, organization, position, post, career, firm
  gives: group
- labels: field of work, field, specialty, speciality, specialization, expertise, discipline, skill, area of expertise, ~specialize, ~expert
  also: ~specialist, area of work, field of study, research, domain, focus, ~work on, subject, specialism, ~good at, area, ~work in, ~authority on
  near: active, work, study, know, topic, contribute, scholar, branch, interest, professional, concentrate, sphere, academic
- labels: educate, ~educated, ~educated at, education, alma mater, ~alumni, ~alumnus, ~study at, ~graduate, ~attend, school
  also: ~study, college, university, ~student, degree, ~enrol, ~enroll, ~alum, ~alumna, schooling, uni, ~grad, diploma, ~go to school, ~go to college, ~go to university, ~matriculate, educational
  near: go to, train, learn, institution, academic, background, earn, receive, class
  gives: group
- labels: manager, manage, supervisor, supervise, boss, ~report to, line manager, ~direct report
  also: oversee, ~subordinate, ~answer to, ~work under, superior, ~report
  near: lead, in charge, run, head, ~work for, ~team, ~under
  gives: person
- labels: leader, lead, head, chief, chairperson, chair, chairman, ceo, chief executive officer, president
  also: run, in charge, boss, chairwoman, preside, manage, manager
  near: director, responsible
  gives: person
- {labels: "head of state, ruler, monarch", also: "king, queen, president, rule, reign, sovereign, leader", near: "lead, run, in charge", gives: person}
- {labels: "head of government, prime minister", also: "premier, govern, chancellor, mayor, leader", near: "lead, run, in charge", gives: person}
- {labels: "department, division, unit, team", near: "work in, work, belong, in, member, part, group, staff", gives: group}
- {labels: "project, ~work on, assignment, ~assigned to", also: "~contribute", near: "work, involve, on, busy"}
- {labels: "hire date, start date, hired, joined, started", also: "join, start, hire, begin", near: "since, work"}
- {labels: "teacher, teach, mentor, tutor, instructor, advisor, lecturer, ~student, ~pupil, ~study under", also: "train, coach, ~apprentice, ~learn from", gives: person}
- {labels: "deadline, due date, due", near: "finish, end, when"}
- {labels: "salary, pay, wage, income", also: "earn", near: "make"}

# --- Belonging ---
- labels: member, ~membership, belong, ~has member
  also: join, lineup, line up, affiliate, ~affiliation, roster, bandmate
  near: in, part, ~include, ~consist, make up, organization, group, club, band, association, society, body, play in, participate, count, sit, alliance, involve
- labels: political party, party
  also: political affiliation, party affiliation, politically, politics, political, partisan
  near: affiliate, affiliation, register, support, supporter, belong, vote, represent, align, lean, politician, side, join, allegiance, back, run
  gives: group
- {labels: "sports team, team, club", also: "play for", near: "side, squad, sign"}
- labels: part, component, ~has part, ~contain, ~include, ~consist of, ~comprise
  also: ~whole, make up, ~made up of, ~composed of, constituent, piece, ~encompass, element, subset, section, portion, form part
  near: belong, within, inside, fall under, larger, wider, bigger, broader, greater, in, region, group, entity, form, grouping, unit
- labels: parent organization, parent company, ~subsidiary, holding company, parent
  also: own, owner, ~division, ~under, ~imprint, umbrella, ~branch, control, ~offshoot, ~arm, ~sublabel, ~sub label, ~daughter company
  near: ~belong, ~part, corporate, company, operate, run, ~unit, above, behind, group
  gives: group
- {labels: "owner, own, ~belong to, proprietor, ownership", also: "possess, ~property", near: "have, hold, buy, control, whose"}
- labels: movement, art movement, school of thought
  also: artistic movement, literary movement, ism, current
  near: associate, involve, part, belong, representative, represent, identify, school, style, scene, figure, exponent, follower, tradition, member, leading, proponent, link, artistic, literary, philosophical, intellectual, cultural, key, participate, trend
- labels: diplomatic relation, diplomatic, diplomacy
  also: embassy, ambassador, foreign relation, diplomatic tie, diplomatic link, diplomatically, international relation, bilateral
  near: tie, link, relation, relationship, ally, partner, maintain, keep, recognize, formal, official, contact, establish, foreign, term, exchange, connection
  mutual: true

# --- Places ---
- labels: location, ~locate, ~situated, ~found in, ~lie in, whereabouts, site
  also: ~be found, ~within, ~lie, ~sit, ~stand, ~inside
  near: in, where, find, fall under, belong, part, contain, house, keep, base
  gives: place
- labels: administrative, territory, territorial, region, province, county, district, state
  near: area, division, jurisdiction, unit, subdivision, municipality, govern, local, under, authority
  gives: place
- {labels: "country, nation", also: "sovereign state", near: "in, where, locate, find, be found, belong, lie, lie in, situated, state, within, part, territory, inside, sit, base", gives: place}
- {labels: "continent", also: "part of world, landmass, continental", near: "in, on, locate, lie, lie in, be found, belong, find, situated, part, world, sit, where", gives: place}
- {labels: "city, town", near: "in, where, locate, base", gives: place}
- labels: capital, capital city
  also: seat of government, seat, capitol
  near: serve, government, govern, main city, city, administrative centre, administrative center, function, act
  gives: place
- labels: border, neighbour, neighbor, adjacent, share border with, adjoin, next to
  also: boundary, frontier, touch, abut, beside, surround, next door, contiguous, alongside, borderline
  near: share, near, around, lie, land, sit, close, meet
  gives: place
  mutual: true
- labels: headquarters, hq, head office, ~headquartered, ~based in
  also: main office, ~base, home base, ~operate out of, ~operate from, home office, corporate office, central office, ~run from
  near: office, seat, locate, where, operate, main, home, corporate, company
  gives: place
- {labels: "office, desk", also: "sit, seat, base", near: "work, where, find, locate, room", gives: place}
- {labels: "room, gallery, ~exhibited, ~displayed, ~on display, ~housed, collection", also: "~hang, ~show, ~keep, ~on view, ~exhibit", near: "where, see, find, in, locate, hold", gives: place}
- labels: origin, ~originate, country of origin, ~come from, provenance, ~native to, ~made in
  also: ~hail from, homeland, home country, ~native, ~indigenous, ~produced in, source
  near: from, out of, make, produce, production, originally, come, nationality, nation
  gives: place
- {labels: "habitat, ~grow in, ~live in, range", also: "~grow, ~live, ~thrive", near: "find, where, wild", gives: place}
- labels: narrative location, setting, ~set in, ~take place
  also: ~set, story, plot, action, ~unfold, ~happen, ~play out, storyline, backdrop, narrative, locale
  near: event, occur, locate, scene, tale
  gives: place
- {labels: "filming location, ~filmed, ~shot in", also: "~shoot", gives: place}
- {labels: "population, inhabitants", also: "people live, resident, populous", near: "people, big, large, live"}
- {labels: "currency", also: "money", near: "pay, use"}
- {labels: "hub", near: "base, airport, fly"}

# --- Making ---
- labels: founder, founded by, established by, founded, found, establish, cofounder, co founder
  also: start, set up, launch, create, creator, form, begin, originator, build, initiate, bring into being, creation, founding
  near: behind, open, make, father, get going
- labels: formation, form, location of formation, founding, inception, founded in, established in, founded
  also: found, establish, start, start out, get start, get together, come together, begin, set up, create, launch, originate, come into being, come into existence, beginning, kick off
  near: from, origin, come from, hail, first, birthplace, born, emerge, out of, hometown, old, open
- labels: director, direct
  also: helm, filmmaker, behind camera, direction, directorial, film maker
  near: make, by, behind, shoot, in charge, filmography, chair, call shots, credit, responsible
  gives: person
- labels: cast member, cast, actor, star, ~starring, act in, appear in, performer
  also: actress, act, appear, play in, ~feature, role, perform, costar, co star, appearance, acting credit, part in, featured in
  near: in, play, with, part of, filmography, credit, see, show up, lead, screen, turn up, watch
  gives: person
- {labels: "author, writer, write, written by, screenwriter", also: "pen, novelist, screenplay, script", near: "by, create, make, behind, work, publish", gives: person}
- labels: creator, create, maker, artist, made by
  also: make, paint, painter, sculpt, sculptor, draw, design, build, author, carve, craft, produce
  near: by, behind, work, responsible, come up with
  gives: person
- {labels: "painter, paint", also: "artist, create, make, creator", near: "by, work, draw", gives: person}
- {labels: "composer, compose, music by", also: "score, soundtrack, write music", near: "by, write, music", gives: person}
- {labels: "producer, produce", near: "make, by, behind"}
- {labels: "product, product or material produced", also: "produce, make, manufacture, sell, output"}
- {labels: "manufacturer, manufacture, brand", also: "make, maker, build, produce", near: "by, company", gives: group}
- {labels: "publisher, publish", also: "release, put out, print, bring out", near: "by"}
- {labels: "developer, develop", also: "make, create, build, maker", near: "by, behind"}
- {labels: "designer, design, architect", also: "plan", near: "by, build, make, create", gives: person}
- {labels: "inventor, invent, discoverer, discover, discovery", also: "come up with, find", near: "by, create"}
- {labels: "editor, edit", gives: person}
- {labels: "cinematographer, cinematography, director of photography", gives: person}
- {labels: "curator, curate", also: "look after, responsible, in charge", gives: person}
- labels: date created, creation date, year created, created, completed, year, creation, inception, built, year made
  also: make, paint, create, finish, complete, build, date, date from, date back, sculpt, produce, carve
  near: old, from, when
- {labels: "release, publication, release date, publication date, published, premiere", also: "come out, launch, debut, appear", near: "year, old, when, out"}
- {labels: "acquired, acquisition, purchase, bought", also: "buy, obtain, get"}
- labels: record label, label, ~signed to
  also: record company, ~sign, ~sign with, ~roster, record deal, imprint, ~record for, recording contract, record contract, ~under contract, ~record with
  near: release, put out, album, record, music, contract, publish, distribute, deal, on, artist, musician, singer, band, act, carry, represent, issue, song
  gives: group
- labels: instrument
  also: musical instrument, play, ~player
  near: perform, performer, musician, music, musical, use, master, skilled, pick up, proficient, know
- labels: sport
  also: ~athlete, compete, athletic, sportsman, sportswoman, sportsperson, competitor, sporting
  near: play, player, practise, do, game, discipline, participate, take part, professionally, competitively, associate, involve, active, train
- labels: genre, style
  also: category, classify, classed, categorize, kind of music, type of music, sort of music, kind of film, type of film, sort of film, kind of movie, type of movie, sort of movie, classification
  near: kind, type, sort, fall under, music, sound, belong, play, perform, known for, make, count as, example, mood, describe, work, fit, musical, associate, file under, consider, label, is a
- labels: influence, inspire, inspiration
  also: impact, shape, role model, ~look up to, ~draw on, ~draw from, ~learn from, idol, ~indebted, ~owe, leave mark, affect, ~take inspiration, ~draw inspiration, ~take cue, ~follow in footsteps, influential, mark on, ~admire, ~get inspiration
  near: cite, credit, source, model, follower, legacy, hero, mentor, effect, work, thinking, idea, style, artistic, creative, intellectual
- labels: named after, named for, ~namesake, ~eponym
  also: take name, get name, ~give name, ~lend name, ~name come from, owe name, bear name, bear name of, carry name of, called after, ~origin of name, derive name, ~name derive, called that, called so, named in honor, named in honour, ~name origin, ~etymology, carry name, ~inspire name, ~source of name, ~behind name, borrow name, ~name honor, ~name honour, ~name refer
  near: honor, honour, named
- {labels: "based on, adapted from, adaptation", near: "source, inspire, from"}
- {labels: "subject, main subject, topic, theme, ~depict", also: "about, ~show, ~portray", near: "deal with, cover"}
- {labels: "sequel, successor, succeed, follow, replace, ~predecessor, ~precede, ~prequel", also: "come after, ~come before, next"}
- {labels: "industry, sector", also: "line of business", near: "business, field, market, operate, do"}
- labels: time period, period, era, epoch, century
  also: age, historical period, time
  near: when, active, live, belong, associate, history, historical, from, date, flourish, alive, around, during, figure
- {labels: "use, used for, purpose, usage, function, application", also: "good for, useful", near: "for, do"}
- {labels: "material, made of, medium, made from", also: "made out of, substance", near: "make, use, consist, technique, paint"}
- {labels: "ingredient", also: "made of, made with, made from, ~contain, go into", near: "in, need, use, have"}
- {labels: "require, need, requirement, depend on, ~prerequisite", also: "prefer, want", near: "like, take, use"}

# --- Measures and particulars ---
- {labels: "height", also: "tall, high", near: "big, size, large, grow, reach, measure, dimension"}
- {labels: "width", also: "wide, broad", near: "big, size, large, measure, dimension"}
- {labels: "length", also: "long", near: "big, size, large, measure, dimension"}
- {labels: "depth", also: "deep"}
- {labels: "weight, mass", also: "weigh, heavy"}
- {labels: "size, area, dimension", also: "big, large, measure", near: "square, small"}
- {labels: "diameter, radius", also: "across", near: "big, large, size, wide"}
- {labels: "elevation, altitude", also: "high, above sea level"}
- {labels: "distance", also: "far, away"}
- {labels: "duration, runtime, running time", also: "long, last, length", near: "run, take, time, minute"}
- {labels: "speed, velocity", also: "fast, quick"}
- {labels: "temperature", also: "hot, cold, warm"}
- {labels: "price, cost, fee, admission", also: "expensive, charge", near: "pay, ticket, worth, much"}
- {labels: "value, worth", also: "valuable", near: "cost, price"}
- {labels: "budget", near: "cost, spend"}
- {labels: "revenue, turnover, box office, sales", also: "gross, earn", near: "make"}
- {labels: "capacity", also: "hold, seat, fit"}
- {labels: "colour, color", also: "hue, shade"}
- {labels: "email, e mail, mbox, mail", also: "email address, mail address", near: "contact, reach, write, address"}
- {labels: "phone, telephone, extension, mobile", also: "phone number, ring, call, telephone number", near: "contact, reach, number"}
- {labels: "website, homepage, url, web site", also: "web page, site, web address, link", near: "online"}
- {labels: "opening hours, hours, opening times", also: "open, close", near: "time, when"}
- {labels: "flower, bloom, blossom, flowering", near: "season, month, when, time"}
- {labels: "light, sun, sunlight, sun exposure", also: "shade, sunny, sunshine", near: "need, like, prefer, grow, want"}
- {labels: "water, watering, irrigation", also: "thirsty", near: "need, often"}
- {labels: "soil", also: "ground, earth, compost", near: "grow, need, like, prefer"}
- {labels: "toxic, poisonous, toxicity", also: "poison, harmful, dangerous", near: "safe, bad"}
- {labels: "eat, diet, food, feed on, prey", also: "hunt, feed"}
- {labels: "edible", also: "eat, safe to eat"}
- {labels: "attract", also: "draw, lure", near: "visit, bring, good for"}
- {labels: "orbit, moon, satellite", also: "circle, go around, revolve"}
