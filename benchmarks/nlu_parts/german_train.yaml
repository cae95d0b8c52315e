# Written and labelled by a language model.
intents:
  gruessen: [Hallo, Guten Morgen, Servus zusammen, Schönen guten Tag, Moin]
  danken: [Danke schön, Vielen Dank für die Hilfe, Das war sehr nett, Ich bedanke mich, Besten Dank]
  paket_senden:
    - Ich möchte ein Paket verschicken
    - Schicken Sie das bitte nach [München](stadt)
    - Wie bekomme ich eine Kiste nach [Köln](stadt)?
    - Ich habe eine Sendung für [Wien](stadt)
    - Kann ich einen Koffer nach [Zürich](stadt) versenden?
  sendung_verfolgen:
    - Wo ist mein Paket?
    - Meine Lieferung ist noch nicht da
    - Wann kommt meine Bestellung an?
    - Ich warte seit Tagen auf die Sendung
    - Zeig mir den Lieferstatus
  schaden_melden:
    - Das Paket kam beschädigt an
    - Der Inhalt ist zerbrochen
    - Der Karton war aufgerissen
    - Ich möchte einen Schaden melden
    - Die Ware ist kaputt angekommen
  preis_erfragen:
    - Was kostet der Versand?
    - Wie teuer ist ein Päckchen nach [Graz](stadt)?
    - Welche Gebühren fallen an?
    - Gibt es eine Preisliste?
    - Wie hoch ist das Porto?
  oeffnungszeiten:
    - Wann haben Sie geöffnet?
    - Ist die Filiale in [Bremen](stadt) samstags offen?
    - Bis wann kann ich heute vorbeikommen?
    - Um wie viel Uhr schließen Sie?
    - Wie sind die Öffnungszeiten?
  adresse_aendern:
    - Ich bin umgezogen
    - Die Anschrift ist falsch
    - Bitte liefern Sie an eine andere Adresse
    - Kann ich den Zustellort ändern?
    - Ich wohne jetzt in [Dresden](stadt)
