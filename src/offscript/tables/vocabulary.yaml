# How files spell things, in lower case. What columns mean is in templates/glossary.

# Cells
missing: >-
  n/a, n/a., na, n.a., n.a, n/d, nan, null, nil, none, (none), (null), \n, -, --, ---, –, —, ., ?, ??, ???, unknown,
  not known, not specified, unspecified, not applicable, not listed, not stated, no data, no info, missing, undefined,
  tbd, tba, tbc, (blank), (empty), <na>, nat, [], k.a., k. a., keine angabe, unbekannt, inconnu, desconocido, #n/a, #nv
"yes": >-
  yes, y, true, t, 1, 1.0, on, ja, j, wahr, oui, vrai, sí, si, sì, sim, verdadero, included, incl., standard,
  supported, available, with, present
"no": >-
  no, n, false, f, 0, 0.0, off, none, nein, falsch, non, faux, não, nee, falso, not included, not supported,
  not available, unavailable, without, absent, ✗, ✘, ✕, ❌, ☐
# A column of these alone is more likely a category.
weak flags: standard, available, present
ticks: ✓, ✔, ✔️, ✅, ☑, √, x, ×, •, ●
crosses: x, ×
free: free, free entry, free of charge, no charge, gratis, kostenlos, gratuit, included
in stock: >-
  in stock, instock, available, available now, low stock, limited, limited stock, limited availability, few left,
  last one, ready to ship, on hand, for sale, active, published, publish, live, unlimited, auf lager, lieferbar,
  sofort lieferbar, verfügbar, vorrätig, en stock, disponible, op voorraad
out of stock: >-
  out of stock, outofstock, oos, out, no stock, not in stock, sold out, soldout, sold, unavailable, not available,
  currently unavailable, temporarily unavailable, temporarily out of stock, no longer available, discontinued,
  end of life, eol, out of print, withdrawn, reserved, cancelled, canceled, inactive, draft, archived, disabled,
  coming soon, backorder, backordered, back order, on backorder, onbackorder, ausverkauft, nicht lieferbar,
  nicht verfügbar, nicht auf lager, vergriffen, épuisé, rupture de stock, indisponible, agotado, no disponible
stock unsure: preorder, pre order, on order, made to order, on request, special order, ships, usually ships
no year: nv, n.v., n.v, n/v, non vintage, non-vintage, nonvintage, mv, multi vintage, multi-vintage, undated, n.d., o.j.
no option: default title, default
# Before a number, these leave its value as it is.
roughly: ~, ≈, ca., ca, c., circa, approx., approx, approximately, about, around, up to, max., max, from, ab, bis zu
# After a comma, these end a name and do not start another.
name endings: jr, sr, ii, iii, iv, phd, ph.d, md, m.d, inc, ltd, llc, co, gmbh, s.a, the
months:
  - january, jan, januar, janvier, janv, enero, ene
  - february, feb, februar, février, févr, febrero
  - march, mar, märz, mär, mrz, mars, marzo
  - april, apr, avril, avr, abril, abr
  - may, mai, mayo
  - june, jun, juni, juin, junio
  - july, jul, juli, juillet, juil, julio
  - august, aug, août, agosto, ago
  - september, sep, sept, septembre, septiembre
  - october, oct, oktober, okt, octobre, octubre
  - november, nov, novembre, noviembre
  - december, dec, dezember, dez, décembre, déc, diciembre, dic

# Rows
totals: >-
  total, totals, subtotal, sub total, grand total, sum, average, avg, mean, count, summe, gesamt, gesamtsumme,
  zwischensumme, totale, totaal, suma
footnotes: >-
  note, notes, source, generated, exported, printed, created, updated, last, page, end, all, prices, copyright,
  report, confidential, stand, quelle

# Headers
header fillers: >-
  product, products, item, items, article, variant, variants, total, overall, approx, the, of, in, has, is, with,
  number, no, num, nr, value, amount, spec, specs, specifications, attributes, attribute, details, properties, fields,
  #, node, max, maximum, avg, average, s, incl, inc, vat, included
header endings: name, names, title
# At the end of a header, these are more often part of its name than its unit.
not units: year, month, week, day, second, mo, bar, cal, rand, t
noun endings: id, no, code, number, name, title, model
flag starts: has, is, with
label fillers: has, is, with, product, item, variant, variants, spec, specs, specifications, attributes, properties, fields
acronyms: >-
  abs, ac, ai, anc, cpu, dpi, ean, gps, gpu, hd, hdd, hdmi, hdr, ibu, id, ip, isbn, iso, lcd, led, lte, mpg, nfc,
  oled, os, pc, ram, rgb, rpm, sd, sim, sku, spf, ssd, tv, uk, upc, url, usb, uv, vat, vin

# File and sheet names
file fillers: >-
  product, products, item, items, catalog, catalogs, catalogue, export, exports, data, dataset, db, list, lists,
  listing, listings, inventory, stock, price, prices, pricelist, sheet, table, final, new, old, all, my, our, shop,
  store, copy, of, sample, samples, test, tests, spec, specs, details, range, feed, master, clean, cleaned, full, v,
  articles, goods, things, records, rows, results, entries, offers, sales, models, variants, contents, orders, values,
  columns, headers, cells, numbers, units, dates, notes, reviews, ratings, windows, big, small, latest, for, sale
