# Written and labelled by a language model.
intents:
  gruessen: [Guten Abend, Grüß Gott, Hallöchen, Tag auch, Einen wunderschönen Morgen wünsche ich]
  danken: [Herzlichen Dank, Sie haben mir sehr geholfen, Dankeschön dafür, Lieb von Ihnen, Ich bin Ihnen dankbar]
  paket_senden:
    - Ich will meiner Oma ein Geschenk schicken
    - Das soll nach [Hamburg](stadt)
    - Ich müsste ein paar Bücher nach [Basel](stadt) aufgeben
    - Können Sie einen Karton für mich befördern?
    - Neuer Versandauftrag nach [Linz](stadt) bitte
  sendung_verfolgen:
    - Es ist immer noch nichts angekommen
    - Wie lange dauert die Zustellung noch?
    - Wo steckt mein Päckchen gerade?
    - Ist der Fahrer schon unterwegs?
    - Die Bestellung hat Verspätung
  schaden_melden:
    - Die Vase ist in Scherben
    - Alles war nass und verbeult
    - Das Gerät ist beim Transport defekt gegangen
    - Die Verpackung ist total zerdrückt
    - Das Glas hat einen Sprung
  preis_erfragen:
    - Wie viel muss ich bezahlen?
    - Was verlangen Sie für fünf Kilo nach [Berlin](stadt)?
    - Geht das auch billiger?
    - Mit welchen Kosten muss ich rechnen?
    - Nennen Sie mir bitte den Tarif
  oeffnungszeiten:
    - Haben Sie sonntags zu?
    - Ab wann ist morgens jemand da?
    - Wann macht der Laden in [Leipzig](stadt) auf?
    - Ist über Mittag geschlossen?
    - Wie lange ist der Schalter heute besetzt?
  adresse_aendern:
    - Ich habe eine neue Wohnung
    - Die Hausnummer stimmt nicht
    - Bitte stattdessen ins Büro zustellen
    - Ich lebe inzwischen in [Stuttgart](stadt)
    - Die Straße muss korrigiert werden
  out_of_scope:
    - Wer hat gestern das Fußballspiel gewonnen?
    - Erzähl mir einen Witz
    - Wie kocht man Spargel?
    - Meine Katze frisst nicht
    - Was ist die Hauptstadt von Peru?
    - Spiel etwas Jazz
    - Regnet es am Wochenende?
    - Ich suche einen Zahnarzt
    - Wie viele Planeten gibt es?
    - Übersetze das ins Französische
