# Attributes of restaurants, hotels, attractions and homes. shop.yaml explains the format.

cuisine:
  headers: food, food type, cuisine type, küche, cocina
  kind: category
  values: countries
  say: serves {} dishes
  words: cuisine, food, serve, cooking, eat
  rank: 1
  traits: several, exact
signature dish:
  headers: signature, speciality, specialty
  kind: text
  words: signature dish, speciality, specialty, dish, known for
  traits: exact
area:
  names: neighbourhood, neighborhood, district, location, borough, suburb, zone
  headers: stadtteil, lage, quartier, barrio
  kind: category
  values: areas
  words: area, part of town, location, located, neighbourhood, side of town, district
  rank: 2
  traits: worded, exact
city:
  names: town, destination
  headers: stadt, ort, ville, ciudad
  kind: category
  values: cities
  say: is in {}
  words: city, town, location, located
  rank: 2
region:
  names: province, county, appellation
  headers: gebiet, región
  kind: category
  words: region, area, come from
  rank: 3
state: {kind: category, values: states, words: "state, located", rank: 3}
address:
  headers: street, street address, adresse, straße, dirección
  kind: text
  say: is at {}
  words: address, street, located, where
  traits: place
postcode:
  headers: postal code, zip, zip code, plz, code postal, código postal
  kind: text
  words: postcode, post code, postal code, zip code, zip
phone number:
  headers: phone, telephone, tel, telephone number, contact number, telefon, téléphone, teléfono
  kind: text
  words: phone number, phone, telephone, number, call, contact
  traits: exact, figures
email address: {headers: "email, e-mail, mail", kind: text, words: "email, email address, contact"}
opening hours:
  headers: open hours, hours, opening times, open, öffnungszeiten, horaires, horario
  kind: text
  words: opening hours, hours, open, close, opening times
  traits: exact, worded
distance:
  headers: distance to centre, distance to center, distance from centre, distance from center, entfernung
  kind: number
  measures: length
  better: lower
  words: distance, away
  high: far, remote
  low: close, near, central, nearby
  traits: leads
star rating:
  headers: stars, hotel class, sterne, étoiles, estrellas
  items: hotel
  kind: number
  within: [0, 7]
  better: higher
  say: has {} stars
  words: stars, star rating, rating, rated
  high: luxurious, upscale, fancy, top rated
  low: basic, simple
  rank: 2
parking:
  headers: free parking, car park, parkplatz
  kind: flag
  words: parking, car park, park, garage
  rank: 5
  cases:
    - {name: garage, label: a garage, headers: ""}
bookings:
  label: advance booking
  headers: takes bookings, reservations, takes reservations, accepts reservations
  kind: flag
  say: takes bookings
  words: bookings, reservations
breakfast: {headers: "breakfast included, frühstück", kind: flag, words: breakfast}
pool: {label: a pool, headers: swimming pool, kind: flag, words: "pool, swimming pool, swim"}
gym: {label: a gym, headers: "fitness centre, fitness center", kind: flag, words: "gym, fitness"}
pets:
  label: room for pets
  headers: pets allowed, pet friendly, dogs allowed, dog friendly, haustiere
  kind: flag
  say: allows pets
  words: pets, pet friendly, dog, cat
wheelchair access:
  headers: wheelchair, wheelchair accessible, accessible, step free
  kind: flag
  words: wheelchair, accessible, step free, disabled access
outdoor seating: {headers: "terrace, patio", kind: flag, words: "outdoor seating, terrace, patio, outside"}
delivery service:
  label: delivery
  headers: delivery, delivers
  kind: flag
  say: offers delivery
  words: delivery, deliver
  traits: exact
takeaway: {headers: takeout, kind: flag, say: offers takeaway, words: "takeaway, takeout, to go"}
number of bedrooms:
  headers: bedrooms, beds, bed, br, bhk, schlafzimmer, chambres, dormitorios
  kind: number
  say: has {} bedrooms
  words: bedrooms, beds, rooms
  traits: counts
  rank: 1
number of bathrooms:
  headers: bathrooms, baths, bath, badezimmer, baños
  kind: number
  say: has {} bathrooms
  words: bathrooms, baths
  traits: counts
  rank: 4
number of rooms:
  headers: rooms, zimmer, habitaciones
  kind: number
  say: has {} rooms
  words: rooms
  traits: counts
  rank: 2
number of guests:
  headers: guests, accommodates, sleeps, occupancy
  kind: number
  say: sleeps {}
  figure: at least
  words: guests, people, sleep, person, man, berth, adults
  rank: 3
  traits: counts
  cases:
    - headers: persons, people, capacity
      items: hotel, home, apartment
minimum stay:
  headers: min stay, min nights, minimum nights, minimum stay nights
  kind: number
  figure: at most
  label: minimum number of nights
  words: minimum stay, nights, min nights
floor area:
  headers: >-
    area, living area, living space, floor space, surface, sqft, sq ft, square feet, square footage, sqm, sqft
    living, wohnfläche, fläche, superficie
  kind: number
  measures: area
  better: higher
  words: floor area, size, space, area
  high: big, large, spacious, roomy
  low: small, compact, cosy
  rank: 2
  cases:
    - headers: size
      items: home, apartment
      better: higher
plot size:
  headers: lot size, lot area, land area, lot, plot, sqft lot, grundstück
  kind: number
  measures: area
  better: higher
  words: plot, lot, land
floor: {headers: "storey, etage, étage", kind: number, words: "floor, storey", traits: exact}
garden: {label: a garden, headers: "yard, garten, jardin", kind: flag, words: "garden, yard, outdoor space"}
balcony: {label: a balcony, headers: "balkon, balcon", kind: flag, words: "balcony, terrace"}
lift: {label: a lift, headers: "elevator, aufzug, ascenseur", kind: flag, words: "lift, elevator"}
furnished: {label: furniture, headers: "möbliert, meublé", kind: flag, say: is furnished, words: "furnished, furniture"}
