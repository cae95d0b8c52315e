# Attributes of food and drink, books, films, games, courses, places and homes. shop.yaml explains the format.

alcohol content:
  headers: abv, alcohol, alc, alc vol, alcohol by volume, alcohol percentage, alkohol, alkoholgehalt, alcool
  kind: number
  measures: ratio
  units: {fraction: [0.001, 0.7], "%": [1, 80]}
  words: alcohol, abv, strength, alcohol content
  high: strong, boozy, potent
  low: weak, light, low alcohol, sessionable, mild
  rank: 2
bitterness: {headers: "ibu, bitterness units", kind: number, units: {IBU: [4, 150]}, words: "bitterness, ibu, hops", high: "bitter, hoppy", low: "smooth, mellow, mild", rank: 3}
grape: {headers: "grape variety, varietal, rebsorte, cépage, uva", names: variety, kind: category, words: "grape, variety, varietal", values: grapes, rank: 2, traits: several}
vintage: {headers: "jahrgang, millésime, añada", kind: year, words: "vintage, year, age", high: "young, recent, new", low: "old, aged, mature", rank: 4}
critic score: {headers: "points, critic rating, metascore, metacritic", kind: number, within: [0, 100], better: higher, words: "score, points, rating, rated, review", high: "top rated, well reviewed, acclaimed", rank: 4, traits: changes}
sweetness: {headers: "residual sugar, süße, geschmack", words: "sweetness, sugar", high: "sweet, sugary", low: dry, rank: 3}
body: {items: "wine, coffee, beer, tea, whisky", words: body, high: "full, full bodied, bold, rich, heavy", low: "light, light bodied, delicate", rank: 4}
acidity: {headers: säure, words: "acidity, acid", high: "acidic, crisp, bright, tart", low: "smooth, mellow"}
roast: {headers: "roast level, röstung", words: roast, high: "dark, strong, bold", low: "light, mild", rank: 2}
intensity: {names: strength, words: "strength, intensity", high: "strong, intense, bold", low: "mild, weak, gentle", rank: 3, traits: exact}
spiciness: {headers: "spice level, heat, heat level, scoville", words: "spiciness, heat, spice", high: "spicy, hot, fiery", low: mild, rank: 3}
flavour: {names: "flavor, scent, aroma, taste", headers: "flavour notes, flavor notes, flavour profile, flavor profile", kind: category, words: "flavour, flavor, taste, notes", rank: 3, traits: several}
food pairing: {headers: "pairing, pairs with, goes with", kind: category, words: "pairing, pair, go with, serve with", traits: several}
ingredients: {names: allergens, headers: zutaten, kind: category, words: "ingredient, contain, made with", traits: several}
calorie count: {headers: "calories, kcal, kalorien", kind: number, units: {kcal: [5, 3000]}, better: lower, words: calories, high: "rich, filling", low: "light, low calorie, healthy"}
protein content: {headers: protein, kind: number, better: higher, words: protein}
caffeine content: {headers: caffeine, kind: number, words: caffeine, high: strong, low: mild}
organic: {label: organic ingredients, headers: bio, kind: flag, words: "organic, bio"}
vegan: {label: a vegan recipe, kind: flag, words: "vegan, plant based", cases: [{items: restaurant, label: vegan dishes}]}
vegetarian: {label: a vegetarian recipe, headers: veggie, kind: flag, words: "vegetarian, veggie, meat free", cases: [{items: restaurant, label: vegetarian dishes}]}
gluten free: {label: a gluten-free recipe, kind: flag, words: "gluten free, coeliac, celiac"}
grain free: {label: a grain-free recipe, kind: flag, words: grain free}
decaf: {label: its caffeine removed, headers: decaffeinated, kind: flag, words: "decaf, decaffeinated, caffeine free"}

author: {headers: "author name, writer, written by, autor, auteur", kind: category, words: "author, writer, written by, wrote, by", rank: 1, traits: several}
director: {headers: "directed by, regie, regisseur, réalisateur", kind: category, words: "director, directed by, filmmaker", rank: 3, traits: several}
cast: {headers: "actors, starring, stars, lead actor", kind: category, words: "cast, actor, actress, starring, star", traits: "several, worded"}
artist: {names: "band, composer, narrator, illustrator, developer", headers: künstler, kind: category, words: "artist, made by, by", rank: 2}
instructor: {names: "teacher, tutor", headers: taught by, kind: category, words: "instructor, teacher, taught by, tutor", traits: several}
genre: {names: "subject, topic, theme", headers: "listed in, género", kind: category, words: "genre, kind, type, category, topic, subject", values: genres, rank: 1, traits: several}
format: {names: binding, kind: category, words: "format, edition", values: formats}
platform: {names: console, kind: category, words: "platform, console, play on", values: systems, rank: 2, traits: several}
age rating: {headers: "certificate, certification, content rating, rated, rating, mpaa, mpaa rating, esrb, pegi, fsk", kind: category, words: "age rating, certificate, rated", traits: "worded, exact"}
page count: {headers: "pages, num pages, print length, seiten, seitenzahl, páginas", kind: number, words: "pages, length, page count", high: "long, thick, lengthy", low: "short, thin, quick", rank: 3}
duration:
  names: running time, playing time, runtime, length
  headers: play time, content duration, course length, hours, minutes, dauer, laufzeit, durée, duración
  kind: number
  measures: time
  words: duration, length, last, take, time
  high: long, lengthy
  low: short, quick, brief
  rank: 3
  cases: [{items: "film, board game", units: {min: [10, 400]}}]
number of players: {headers: "players, max players, player count, spieler", kind: number, words: "players, people", rank: 2}
multiplayer: {kind: flag, words: "multiplayer, co-op, with friends"}
number of lessons: {headers: "lessons, lectures, modules", kind: number, words: "lessons, lectures"}
number of students: {headers: "students, subscribers, enrolled, enrollments", kind: number, better: higher, words: "students, popularity", high: popular, rank: 0, traits: changes}
certificate: {label: a certificate, headers: certification, kind: flag, words: "certificate, certification, diploma"}
number of editions: {headers: "books count, editions", kind: number, words: editions, rank: 0}

cuisine: {headers: "food, food type, cuisine type, küche, cocina", kind: category, words: "cuisine, food, serve, cooking, eat", values: countries, rank: 1, traits: "several, exact"}
signature dish: {headers: "signature, speciality, specialty", kind: text, words: "signature dish, speciality, specialty, dish, known for", traits: exact}
area: {names: "neighbourhood, neighborhood, district, location, borough, suburb, zone", headers: "stadtteil, lage, quartier, barrio", kind: category, words: "area, part of town, location, located, neighbourhood, side of town, district", values: areas, rank: 2, traits: "worded, exact"}
city: {names: "town, destination", headers: "stadt, ort, ville, ciudad", kind: category, words: "city, town, location, located", values: cities, rank: 2}
region: {names: "province, county, appellation", headers: "gebiet, región", kind: category, words: "region, area, come from", rank: 3}
state: {kind: category, words: "state, located", values: states, rank: 3}
address: {headers: "street, street address, adresse, straße, dirección", kind: text, words: "address, street, located, where", traits: place}
postcode: {headers: "postal code, zip, zip code, plz, code postal, código postal", kind: text, words: "postcode, post code, postal code, zip code, zip"}
phone number: {headers: "phone, telephone, tel, telephone number, contact number, telefon, téléphone, teléfono", kind: text, words: "phone number, phone, telephone, number, call, contact", traits: "exact, figures"}
email address: {headers: "email, e-mail, mail", kind: text, words: "email, email address, contact"}
opening hours: {headers: "open hours, hours, opening times, open, öffnungszeiten, horaires, horario", kind: text, words: "opening hours, hours, open, close, opening times", traits: "exact, worded"}
distance: {headers: "distance to centre, distance to center, distance from centre, distance from center, entfernung", kind: number, measures: length, better: lower, words: "distance, away", high: "far, remote", low: "close, near, central, nearby", traits: leads}
star rating: {items: hotel, headers: "stars, hotel class, sterne, étoiles, estrellas", kind: number, within: [0, 7], better: higher, words: "stars, star rating, rating, rated", high: "luxurious, upscale, fancy, top rated", low: "basic, simple", rank: 2}
parking: {headers: "free parking, car park, parkplatz", names: garage, kind: flag, words: "parking, car park, park, garage", rank: 5}
bookings: {label: advance booking, headers: "takes bookings, reservations, takes reservations, accepts reservations", kind: flag, words: "bookings, reservations"}
breakfast: {headers: "breakfast included, frühstück", kind: flag, words: breakfast}
pool: {label: a pool, headers: swimming pool, kind: flag, words: "pool, swimming pool, swim"}
gym: {label: a gym, headers: "fitness centre, fitness center", kind: flag, words: "gym, fitness"}
pets: {label: room for pets, headers: "pets allowed, pet friendly, dogs allowed, dog friendly, haustiere", kind: flag, words: "pets, pet friendly, dog, cat"}
wheelchair access: {headers: "wheelchair, wheelchair accessible, accessible, step free", kind: flag, words: "wheelchair, accessible, step free, disabled access"}
outdoor seating: {headers: "terrace, patio", kind: flag, words: "outdoor seating, terrace, patio, outside"}
delivery service: {label: delivery, headers: "delivery, delivers", kind: flag, words: "delivery, deliver", traits: exact}
takeaway: {headers: takeout, kind: flag, words: "takeaway, takeout, to go"}

number of bedrooms: {headers: "bedrooms, beds, bed, br, bhk, schlafzimmer, chambres, dormitorios", kind: number, words: "bedrooms, beds, rooms", rank: 1}
number of bathrooms: {headers: "bathrooms, baths, bath, badezimmer, baños", kind: number, words: "bathrooms, baths", rank: 4}
number of rooms: {headers: "rooms, zimmer, habitaciones", kind: number, words: rooms, rank: 2}
number of guests: {headers: "guests, accommodates, sleeps, occupancy, persons, people", kind: number, words: "guests, people, sleep, person", rank: 3}
floor area:
  headers: area, living area, living space, floor space, surface, sqft, sq ft, square feet, square footage, sqm, sqft living, wohnfläche, fläche, superficie
  kind: number
  measures: area
  better: higher
  words: floor area, size, space, area
  high: big, large, spacious, roomy
  low: small, compact, cosy
  rank: 2
  cases: [{items: "home, apartment", headers: size, better: higher}]
plot size: {headers: "lot size, lot area, land area, lot, plot, sqft lot, grundstück", kind: number, measures: area, better: higher, words: "plot, lot, land"}
floor: {headers: "storey, etage, étage", kind: number, words: "floor, storey", traits: exact}
garden: {label: a garden, headers: "yard, garten, jardin", kind: flag, words: "garden, yard, outdoor space"}
balcony: {label: a balcony, headers: "balkon, balcon", kind: flag, words: "balcony, terrace"}
lift: {label: a lift, headers: "elevator, aufzug, ascenseur", kind: flag, words: "lift, elevator"}
furnished: {label: furniture, headers: "möbliert, meublé", kind: flag, words: "furnished, furniture"}
