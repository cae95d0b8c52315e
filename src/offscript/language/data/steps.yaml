# What the names of a plan's steps usually mean. A step takes after the first entry that has its type and a part
# of its name or label. `words` are other names for it, and its value follows one of `after`. `shape` tells where
# in a message a text ends; `whole` and `past` are as in a plan's file.
steps:
  - {names: [address, street], types: [text], shape: address, words: [address],
     after: [live at, live in, living at, deliver to, delivered to, deliver it to, deliver them to, send to, send it to,
             send them to, ship to, ship it to, ship them to, post it to, shipped to, sent to]}
  - {names: [origin, from, departure, source, pickup, pick up, start], types: [text], shape: place,
     words: [origin, departure, starting point], after: [from, leaving, departing, out of, starting in, starting at]}
  - {names: [destination, to, arrival, dropoff, drop off], types: [text], shape: place, words: [destination],
     after: [to, into, towards, visiting, visit, arriving in, arriving at, heading for, bound for]}
  - {names: [city, town, country, location, place, area, station, airport, region], types: [text], shape: place,
     after: [in, near]}
  - {names: [company, business, restaurant, hotel, product, pet, postcode, zip, code, reference, id, number, username],
     types: [text], shape: label}
  - {names: [surname, last name, family name], types: [text], shape: person, words: [surname, last name, family name]}
  - {names: [name, who, passenger, guest, customer, patient], types: [text], shape: person, words: [name],
     after: [i am, this is, call me, i am called, under, name of, named]}
  - {names: [email, e mail, mail], types: [email], words: [email, e mail, mail, email address, e mail address]}
  - {names: [phone, telephone, mobile, tel, number], types: [phone],
     words: [phone, phone number, telephone, mobile, mobile number, cell, contact number, my number]}
  - {names: [quantity, qty, count], types: [number], whole: true, words: [quantity, of them, of those, units, pieces]}
  - {names: [guests, people, persons, party, party size, passengers, travellers, travelers, seats, diners, attendees],
     types: [number], whole: true, after: [for, party of, group of, we are, we will be],
     words: [people, persons, guests, of us, party size, pax, heads, headcount, number of people]}
  - {names: [children, kids], types: [number], whole: true, words: [children, child, kids]}
  - {names: [age], types: [number], whole: true, words: [years old, year old, aged]}
  - {names: [rating, score, stars], types: [number], whole: true, words: [rating, rate, score, stars]}
  - {names: [total, budget], types: [money], words: [total, in all, overall, altogether, budget, all told, total amount]}
  - {names: [cost, price], types: [money], words: [cost, price, worth]}
  - {names: [amount, sum], types: [money], words: [amount, sum, figure]}
  - {names: [colour, color], types: [choice, text], shape: label, words: [colour, color]}
  - {names: [birth, born, dob, birthday, birthdate], types: [date], past: true, words: [born, birthday, date of birth]}
  - {names: [check out, checkout, return, end, until, to, back], types: [date, datetime, time],
     after: [to, until, till, through, back, returning, return, coming back, checking out]}
  - {names: [check in, checkin, arrival, start, from, departure, outbound, depart], types: [date, datetime, time],
     after: [from, starting, checking in]}
  - {names: [when, deadline, due], types: [duration], after: [in, by, before]}
  - {names: [date, day, when], types: [date], words: [date, day]}
  - {names: [date, day, when, time, at], types: [datetime], words: [date, day, time]}

# Any step of this type can be called so while it is being asked for.
any money: [amount, sum, figure, budget]
# At the end of a question, these lead into its answer.
stranded: [from, to, for, with, until, by]
# At the start of a question, these ask about the past.
past tense: [did, was, were]
# A column of this name, with several values in a cell, is one that a new shop's checkout asks about.
variants: [colour, color, size, flavour, flavor, finish, scent, format, variant, option]
