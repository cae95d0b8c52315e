# Whatever this file leaves out is inferred from the table. After an edit, run `offscript check`.
kind: catalog
table: phones.csv
item: phone
name: "{{ Brand }} {{ Model }}"
key: SKU

# How shoppers speak of a column. The other columns need nothing said about them.
columns:
  Price (EUR): {better: lower, words: [price, cost, budget, spend, pay, afford, money]}
  Colours: {label: colour, say: "comes in {}"}
  Weight (g): {better: lower, low: [light, lightweight, portable], high: [heavy, bulky, hefty]}

# Needs stated by use: "I watch a lot of films" prefers a large screen and a large battery.
uses:
  - when: [films, movies, netflix, video, streaming, youtube]
    want: {Screen (in): high, Battery (mAh): high}
  - when: [photos, pictures, photography, instagram]
    want: {Rear camera (MP): high}
  - when: [selfies, video calls, vlogging]
    want: {Front camera (MP): high}
  - when: [gaming, games, gamer, multitasking]
    want: {RAM (GB): high}
  - when: [music, songs, downloads]
    want: {Storage (GB): high}
  - when: [reading, ebooks]
    want: {Screen (in): high}
  - when: [travel, commute, on the go, on the road]
    want: {Weight (g): low, Battery (mAh): high}
  - when: [student, school, college, university]
    want: {Price (EUR): low}
  - when: [swimming, diving, rain]
    want: {Waterproof: true}

# Functions of actions.py.
on_accept: place_order
on_cancel: cancel_order
