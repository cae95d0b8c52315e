# English that the readers of articles need.

# Their full stop ends no sentence, unless one of the next list follows.
abbreviations: >-
  mr. mrs. ms. dr. prof. sr. jr. st. mt. ft. gen. col. lt. sgt. capt. gov. sen. rep. rev. hon. pres. inc. ltd. co.
  corp. bros. dept. univ. vs. etc. approx. ca. cf. no. nos. vol. pp. fig. op. ed. est. ave. rd. blvd. al. ph.d.
  jan. feb. mar. apr. jun. jul. aug. sep. sept. oct. nov. dec.
open a sentence: >-
  the a an it its he his she her they their we our you i this that these those there then in on at but however when
  after today
# A name is searched for without these before it.
articles: the a an
