# Attributes of things in general, and of clothes, furniture, tools and plants. shop.yaml explains the format.

brand:
  names: make, manufacturer, maker
  headers: brand name, company, vendor, mfr, marke, hersteller, marque, fabricant, marca, fabricante, merk
  kind: category
  words: brand, make, maker, manufacturer, made by, company
  rank: 1
  traits: maker
producer:
  names: winery, brewery, roaster, distillery, designer, publisher, studio, provider, school, seller
  headers: weingut, erzeuger, brauerei, verlag, domaine, bodega
  kind: category
  words: producer, maker, made by, brand
  rank: 3
  traits: leads, producer
type:
  names: category, kind, subcategory, department, class, form factor, body, body type, body style, property type, room type, cut
  headers: product type, categories, main category, typ, art, kategorie, catégorie, tipo, categoría
  kind: category
  words: type, kind, category, sort
  values: types
  rank: 1
  traits: worded
style: {headers: "stil, estilo", kind: category, words: "style, type, kind, sort", values: types, rank: 1}
series: {names: "collection, line, family, range", headers: serie, kind: category, words: "series, collection, line", traits: "worded, exact"}
features: {names: "tags, amenities, facilities, extras, equipment, keywords, options", headers: "key features, ausstattung", kind: category, words: "feature, extras, comes with, tag", traits: several}
colour:
  names: color
  headers: col, clr, colorway, colourway, available colours, available colors, colour options, color options, farbe, farben, couleur, colore, kleur
  kind: category
  words: colour, color, shade
  values: colours
  rank: 4
  traits: several
material: {names: "fabric, finish, upholstery", headers: "composition, matière, matériau", kind: category, words: "material, made of, made from, fabric", values: materials, rank: 4, traits: several}
condition: {headers: "zustand, état, estado", kind: category, better: higher, words: "condition, state", values: conditions, rank: 3}
gender: {headers: "sex, for, geschlecht", names: audience, kind: category, words: gender, values: genders, rank: 3}
country: {names: "origin, country of origin", headers: "made in, nationality, land, herkunft, pays, origine, país, origen", kind: category, words: "country, origin, come from, made in", values: countries, rank: 3, traits: several}
language: {headers: "lang, language code, original language, sprache, langue, idioma", kind: category, words: language, values: languages, traits: several}
level:
  names: difficulty, skill level, care level, complexity
  headers: difficulty level, experience level, niveau, schwierigkeit, nivel
  words: level, difficulty, experience, skill
  high: hard, difficult, challenging, demanding
  low: easy, simple, introductory
  values: levels
  rank: 2
season: {kind: category, words: season, values: seasons, traits: several}
warranty: {headers: "warranty period, garantie, garantía", names: guarantee, kind: number, measures: time, better: higher, words: "warranty, guarantee"}
minimum age: {headers: "min age, age from, recommended age", kind: number, measures: time, words: "age, minimum age, years old", traits: exact}
age: {headers: "age statement, alter", kind: number, measures: time, words: "age, aged", high: "old, mature", low: young, traits: exact}

release year:
  headers: ry, yr, released, release, release date, date released, launch year, launch date, launched, announced, year released, erscheinungsjahr, jahr, année, año
  names: year, model year
  kind: year
  better: higher
  words: year, release, launch, come out, date, age
  high: new, recent, late, modern, current
  low: old, early, classic
  rank: 4
  cases:
    - {items: "car, motorcycle, boat, camper", label: year, headers: "registration year, first registration, year of manufacture, baujahr, erstzulassung, jahr, année, año", words: "year, model year, age, registered, built", rank: 2}
    - {items: "wine, whisky", label: vintage, names: "", headers: "year, jahr, année, año", better: neither, words: "vintage, year, age", high: "young, recent, new", low: "old, aged, mature"}
publication year:
  headers: original publication year, year published, published, first published, publication date, pub year, pub date, published date, publish date, date published
  kind: year
  words: year, published, publication, written, come out, release
  high: new, recent, late, modern, contemporary
  low: old, early, classic
  rank: 3
build year: {headers: "year built, built, yr built, construction year, baujahr", kind: year, better: higher, words: "built, year, age, construction", high: "new, modern, recent", low: "old, historic"}
release month: {headers: rm, names: month, kind: category, words: month, rank: 0}
start date: {headers: "start, starts, begins, date from", names: "date, departure date", kind: year, words: "start, date, begin", high: late, low: "early, soon", traits: exact}

weight:
  headers: wt, mass, net weight, grams, gewicht, poids, peso
  kind: number
  measures: mass
  better: lower
  words: weight, weigh
  high: heavy, bulky, hefty
  low: light, lightweight, portable
  rank: 4
  cases:
    - {items: "phone, tablet, camera, headphones, e-reader", units: {g: [30, 2500]}}
    - {items: laptop, units: {g: [600, 5000]}, rank: 3}
    - {items: "coffee, tea, pet food, chocolate, cheese, snack, supplement", measures: "mass, volume", better: neither, words: "weight, weigh, size, bag, pack", high: "big, large, heavy", low: "small, light"}
size:
  headers: sizes available, available sizes, größe, groesse, taille, talla, maat
  names: shoe size, frame size
  words: size
  high: big, large
  low: small, compact
  values: sizes
  rank: 3
  traits: several
  cases:
    - {items: "TV, monitor, laptop, tablet, phone", name: screen size, label: screen size, names: "", headers: size, kind: number, measures: length, words: "screen, size, display", units: {in: [3, 100]}, rank: 2}
dimensions: {headers: "measurements, maße, abmessungen, dimensiones", kind: text, words: "dimensions, size, measure"}
length: {headers: "len, länge, longueur, longitud", kind: number, measures: length, words: length, high: long, low: short}
width: {headers: "breite, largeur, ancho", kind: number, measures: length, words: width, high: "wide, broad", low: "narrow, slim"}
height: {headers: "höhe, hauteur, altura", names: "mature height", kind: number, measures: length, words: height, high: tall, low: short}
depth: {headers: "tiefe, profondeur, profundidad", kind: number, measures: length, words: depth, high: deep, low: shallow}
thickness: {headers: dicke, kind: number, measures: length, words: thickness, high: "thick, chunky", low: "thin, slim, sleek"}
diameter: {names: "case size, case diameter", headers: durchmesser, kind: number, measures: length, words: "diameter, size", high: "big, large", low: small}
capacity:
  names: volume, load capacity, drum size, bottle size
  headers: cap, kapazität, fassungsvermögen, inhalt, capacité, contenance, capacidad
  kind: number
  words: capacity, hold, volume, size
  high: big, large, roomy, spacious
  low: small, compact
  rank: 2
  cases:
    - {items: "beer, wine, whisky, drink, perfume", label: size, names: volume, headers: "size, ounces, oz, serving size, can size, bottle size", measures: volume, words: "size, volume, can, bottle", high: "big, large", low: small, rank: 5}
    - {items: "tent, camper, boat", names: "", headers: "sleeps, persons, people, berths", words: "people, person, sleep, capacity, berth"}
maximum load: {names: "payload, weight limit, weight capacity", headers: "max load, max weight, max user weight, max rider weight, zuladung, traglast", kind: number, measures: mass, better: higher, words: "load, carry, payload, weight limit", high: sturdy}
number of pieces: {headers: "pieces, piece count, parts, pcs, teile", kind: number, words: "pieces, parts", high: "big, large", low: small, rank: 3}

power: {names: "wattage, motor power, output", headers: "watts, motor, power output, leistung, puissance, potencia", kind: number, measures: power, better: higher, words: "power, wattage, motor", high: "powerful, strong", low: weak, rank: 3}
voltage: {headers: "volts, spannung", kind: number, measures: voltage, units: {V: [1, 400]}, words: "voltage, volts", rank: 4}
torque: {headers: "drehmoment, couple", kind: number, measures: torque, better: higher, words: "torque, pull"}
noise level: {headers: "noise, sound level, loudness, lautstärke, geräusch, bruit, niveau sonore, ruido", kind: number, measures: loudness, units: {dB: [15, 110]}, better: lower, words: "noise, noise level, sound", high: "loud, noisy", low: "quiet, silent", rank: 3}
energy class: {headers: "energy, energy label, energy efficiency, energy efficiency class, efficiency class, energieklasse, energieeffizienzklasse, classe énergétique, epc", names: energy rating, kind: category, better: higher, words: "energy class, energy, efficiency, energy rating", high: "efficient, energy efficient, eco friendly, economical", low: inefficient, rank: 3, traits: worded}
energy use: {headers: "energy, energy consumption, power consumption, annual energy consumption, stromverbrauch", kind: number, measures: "energy, power", better: lower, words: "energy use, energy, electricity, consumption", low: "efficient, economical, eco friendly"}
spin speed: {headers: "spin, schleuderdrehzahl", kind: number, units: {rpm: [600, 2000]}, better: higher, words: "spin speed, spin"}
suction: {headers: suction power, kind: number, better: higher, words: suction, high: "powerful, strong", rank: 3}
water resistance:
  headers: waterproof, water resistant, waterproofing, waterproof rating, ip rating, hydrostatic head, water column, wasserdicht, étanche, impermeable
  better: higher
  words: waterproof, water resistant, water resistance, rainproof, water
  high: waterproof, watertight
  cases: [{kind: flag, label: waterproofing}]
temperature rating: {headers: "comfort temperature, comfort temp, temp rating, comfort rating", kind: number, better: lower, words: "temperature, warmth", low: warm, rank: 2}
firmness: {headers: härtegrad, words: firmness, high: "firm, hard", low: "soft, plush", rank: 2}
cushioning: {headers: cushion, words: "cushioning, padding", high: "cushioned, soft, plush", low: "firm, minimal", rank: 3}
cordless: {label: cordless operation, kind: flag, words: "cordless, battery powered"}
folding: {label: a folding design, headers: "foldable, collapsible", kind: flag, words: "folding, foldable, fold"}
assembly: {label: to be assembled, headers: "assembly required, requires assembly", kind: flag, words: "assembly, assemble, flat pack", traits: exact}
movement: {kind: category, words: "movement, mechanism", values: gearboxes, rank: 2}

light needs: {items: plant, headers: "light, sun, sunlight, light level, light requirement, exposure", words: "light, sun, sunlight", high: "sunny, bright", low: "shady, dark", rank: 2}
watering needs: {items: plant, headers: "water, watering, water needs", words: "water, watering", high: thirsty, low: "drought tolerant, low maintenance", rank: 3}
pet safety: {label: pet-safe leaves, items: plant, headers: "pet safe, pet friendly, non toxic", kind: flag, words: "pet safe, pet friendly, non toxic, pets", rank: 4}
animal: {names: "species, pet", headers: "pet type, tierart", kind: category, words: "animal, pet", values: animals, rank: 1, traits: exact}
life stage: {headers: age group, kind: category, words: "life stage, age", values: animals, rank: 2}
