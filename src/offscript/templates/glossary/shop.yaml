# Attributes that any shop's file may have. Each entry is keyed by its label; lists are comma-separated.
#
#   headers   other spellings of the header; case, accents, spaces, punctuation and a plural -s do not matter
#   names     the same, but each reads well enough to be the label
#   kind      the entry applies only if the cells can be of this kind,
#   items       only to these entries of items.yaml,
#   measures    only if the column's unit, when it has one, is of one of these dimensions,
#   within      and only if the numbers lie in this range
#   units     the unit of bare numbers that lie in a range
#   values    a group of synonyms in values.yaml
#   rank      how soon a salesperson would bring it up, from 1 to 5; 0 for never
#   cases     variations, tried first, that override some of the fields
#   traits    exact     does not apply to a longer header that ends in it, as "weight" does to "frame weight"
#             leads     also applies to a longer header that starts with it
#             worded    does not apply to cells of numbers
#             figures   applies only to cells that are mostly digits
#             prose     applies only to cells that are phrases written for each item
#             counts    counts things, so that a word after a number, as in "2 person", is no unit
#             looks     is featured only where there is little else to choose by
#             several   a cell may hold several values
#             negated   yes means that there is none
#             private   is the shop's own business if another column is the price
#             changes   is not part of what identifies an item
#             maker     goes before the item's name
#             producer  goes before a name that other items share
#             version   goes after a name that other items share
#             place     names an item that has no name
#
# label, better, figure, say, words, high and low are as in a catalog skill's file.
# An empty label keeps the header's.

name:
  names: title
  headers: >-
    title, product, item, article, product name, product title, item name, display name, full name, listing,
    bezeichnung, artikelname, produktname, produkt, titel, nom, titre, produit, désignation, nombre, producto,
    título
  kind: text
  words: name, called
  traits: exact
model: {headers: "model name, modell, modèle, modelo", kind: text, words: model, traits: exact}
version: {names: "trim, edition, variant", headers: trim level, kind: category, traits: "version, exact"}
description:
  headers: >-
    desc, body html, long description, short description, details, about, overview, summary, synopsis,
    introduction, intro, blurb, plot, notes, tasting notes, tasting note, comments, remarks, info, text, beschreibung,
    descripción
  kind: description
  words: description, details
  cases:
    - headers: tasting notes, tasting note, notes
      items: wine, whisky, beer, coffee, tea, cheese, chocolate
      words: description, details, tasting notes, taste, flavour, flavor
selling points:
  label: description
  headers: >-
    highlights, pros, benefits, review, verdict, story, tagline, pitch, usp, why buy, why we love it, good for,
    best for, ideal for, great for, perfect for, suitable for, recommended for, use case, note, comment, remark
  kind: description
  words: description, details
  traits: prose
ID:
  names: SKU
  headers: >-
    uid, uuid, code, ref, reference, product id, product code, product number, item number, item no, item#,
    article number, article no, art no, art nr, part number, part no, stock number, stock no, stock code,
    stock#, stk no, stk#, inventory no, inventory number, inventory#, inv no, inv#, listing id,
    asin, vin, mpn, artikelnummer, référence, referencia, código
  kind: id
  traits: exact
barcode: {names: "ISBN, EAN, UPC, GTIN", headers: "isbn13, isbn10, ean13, gtin13", kind: id}
other ID: {label: "", headers: "id, sku, uuid, guid, handle, slug, parent", kind: id}
row number:
  headers: "#, index, idx, row, row id, no, nr, s no, sl no, sr no, serial no, unnamed 0, pos"
  kind: id
  traits: exact, changes
link:
  headers: url, website, web, homepage, permalink, href, page
  kind: link
  words: link, website, url, web page
picture:
  headers: image, img, photo, thumbnail, image url, image src, image link, poster, cover, bild, imagen
  kind: picture
  words: picture, photo, image
price:
  names: >-
    rent, monthly rent, fee, entrance fee, entry fee, admission, ticket price, fare, tuition, monthly price
  headers: >-
    retail, street price, sell price, prix ttc, endpreis, bruttopreis,
    selling price, unit price, our price, current price, final price, asking price, retail price, regular
    price, gross price, price gross, prices, price per night, nightly rate, price single, preis,
    verkaufspreis, vk, prix, precio, prezzo, prijs, pvp
  kind: price
  measures: money
  better: lower
  say: costs {}
  words: price, cost, budget, spend, pay, afford, money, price range, price tag, cash, sell for, set me back
  high: >-
    expensive, pricey, costly, steep, premium, dear, high end, upmarket, luxury, spendy, fancier, posh,
    top of the range, top end
  low: cheap, affordable, inexpensive, budget, low cost, economical, bargain, cost effective, budget friendly, entry level
  rank: 2
  traits: leads, changes
sale price:
  headers: >-
    discounted price, discount price, special price, offer price, promo price, deal price, angebotspreis
  kind: price
  measures: money
  better: lower
  words: sale price, offer price
  rank: 1
  traits: changes
list price:
  headers: >-
    list, msrp, rrp, mrp, uvp, old price, original price, was price, previous price, compare at price, actual price
  kind: price
  measures: money
  better: lower
  words: list price, original price, old price, rrp
  rank: 5
  traits: changes
cost:
  label: price
  headers: rate, kosten
  kind: price
  measures: money
  better: lower
  words: price
  rank: 4
  traits: changes, exact, private
price range:
  headers: price level, price tier, price band, price category, price class, price, budget, cost, preisklasse
  kind: category
  values: price ranges
  better: lower
  words: price, price range, cost, budget, spend, pay, afford, money
  high: expensive, pricey, costly, steep, premium, dear, high end, upmarket, fancier, posh, upscale
  low: cheap, affordable, inexpensive, budget, low cost, economical, bargain
  rank: 1
  traits: worded, exact
shipping cost:
  headers: >-
    shipping, shipping fee, shipping price, delivery, delivery cost, delivery fee, delivery price, postage,
    versand, versandkosten
  kind: number
  measures: money
  better: lower
  words: shipping, delivery, postage, shipping cost, delivery cost
  rank: 0
  traits: changes
extra charge:
  label: ""
  headers: >-
    deposit, tax, vat, cleaning fee, service fee, service charge, booking fee, hoa fee, surcharge, price per
    kg, price per litre, price per sqm, price per sqft
  kind: number
  better: lower
  rank: 0
  traits: changes
discount:
  headers: discount percent, discount percentage, saving, rabatt
  kind: number
  measures: ratio, money
  units: {fraction: [0, 1]}
  better: higher
  words: discount, saving, reduction
  high: discounted, reduced, on sale
  rank: 0
  traits: changes
internal:
  label: ""
  headers: >-
    cost price, unit cost, cost per item, cost of goods, our cost, purchase cost, landed cost, dealer cost,
    cogs, purchase price, buy price, buying price, wholesale, trade price, dealer price, invoice price,
    margin, markup, profit, commission, supplier, internal notes, internal comments, internal cost, meta, net
    cost, buy cost, standard cost, shop cost, store cost, factory cost, cost per unit, cost ex, cost excl,
    reorder, staff notes, private notes, admin notes, purchase note, einkaufspreis, marge, lieferant, prix
    d'achat, fournisseur, proveedor, seo, google shopping
  kind: ignore
  traits: leads
bookkeeping:
  label: ""
  headers: >-
    ek, ek preis, vendor cost, vendor price, distributor, warehouse, bin, bin location, tax class, tax status,
    tax code, taxable, inventory tracker, inventory policy, fulfillment service, requires shipping, gift card,
    image position, image alt text, weight unit, visibility in catalog, is featured, backorders allowed, sold
    individually, allow customer reviews, shipping class, download limit, download expiry days, upsells,
    cross-sells, grouped products, button text, low stock amount, date sale price starts, date sale price
    ends, created at, updated at, last updated, last modified
  kind: ignore
  traits: exact
coordinate: {label: "", headers: "latitude, longitude, lat, lng, lon, coordinates", kind: ignore}
currency: {headers: "currency code, price currency, währung, devise, moneda", kind: ignore}
stock:  # headers.yaml has the words that its longer names are made of.
  headers: >-
    in stock, availability, available, available to order, quantity, qty, on hand, inventory, lieferbar,
    verfügbar, auf lager, bestand, lagerbestand, lager, verfügbarkeit, disponibilité, existencias, disponible
  kind: stock
  words: stock, in stock, availability, available
  traits: exact
sold out:
  label: stock
  headers: out of stock, discontinued, sold, unavailable, ausverkauft
  kind: stock
  traits: negated, worded, exact
listing status:
  headers: status, published, active, enabled, visible, for sale
  kind: stock
  traits: worded, exact
status: {kind: category, rank: 0, traits: changes}
delivery time:
  headers: lead time, shipping time, ships in, delivery, lieferzeit
  kind: number
  measures: time
  better: lower
  words: delivery time, delivery, deliver, arrive, ship, shipping time
  low: soon
  traits: changes
rating:
  names: score, user score, critic score, metascore
  headers: >-
    avg review, average review, avg score, reviews average,
    average rating, avg rating, customer rating, user rating, guest rating, review score, star rating, rating
    rate, stars, imdb rating, vote average, bewertung, note, valoración
  kind: number
  within: [0, 100]
  better: higher
  say: is rated {}
  words: rating, rated, review, score, stars
  high: top rated, well reviewed, highly rated, best rated, acclaimed
  low: poorly rated, badly reviewed
  rank: 3
  traits: changes
  cases:
    - items: wine, whisky, beer, coffee
      words: rating, rated, review, score, points, stars
number of ratings:
  names: popularity
  headers: >-
    ratings count, rating count, ratings, review count, reviews count, reviews, number of reviews, num
    reviews, votes, vote count
  kind: number
  better: higher
  say: has {} ratings
  words: number of ratings, number of reviews, popularity, votes
  high: popular, well known, famous, best selling
  low: obscure, little known, niche
  rank: 0
  traits: changes
tally:
  label: ""
  headers: count, ratings, sales, units sold, views, clicks, likes, rank, position
  kind: number
  rank: 0
  traits: changes, leads
