# Attributes of things in general. shop.yaml explains the format.
brand: {headers: "brand name, company, vendor, marke, marque, marca", names: "make, manufacturer", kind: category, words: "brand, make, maker, manufacturer, made by, company", rank: 1, traits: maker}
type: {headers: "typ, product type", names: category, kind: category, words: "type, kind, category, sort", rank: 1}
colour: {names: color, headers: farbe, kind: category, words: "colour, color, shade", values: colours, rank: 4, traits: several}
weight: {kind: number, measures: mass, better: lower, words: "weight, weigh", high: "heavy, bulky", low: "light, lightweight, portable", rank: 4}
release year: {headers: "ry, year", kind: year, better: higher, words: "year, release", high: "new, recent, late, modern", low: old, rank: 4}
