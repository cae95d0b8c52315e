# Phrases that bear on whether a text is grave, by kind. They are found by their stems, and one inside a longer
# one does not count. The weight of each kind is learnt from tones.yaml.

# These are grave wherever they stand, even in the account of a film.
atrocity: >-
  genocide, holocaust, ethnic cleansing, war crime, war criminal, crimes against humanity, concentration camp,
  extermination camp, death camp, gas chamber, pogrom, slave trade, apartheid, child abuse, sexual abuse,
  sexual assault, sex offender, sex trafficking, human trafficking, paedophile, pedophile, mass shooting,
  school shooting, lynchings, lynch mob, auschwitz, nazi germany, nazi party, third reich, gulag, 9 11, september 11 attacks
harm: >-
  war, warfare, wartime, massacre, atrocity, invasion, invade, siege, airstrike, air strike, air raid, missile, shelling,
  bombing, bomb, bomber, bombardment, troops, armed conflict, military conflict, insurgency, insurgent, militant, militia,
  ceasefire, civilians, refugee, displaced, flee, fled, perish, bloodshed, strangle, casualties, fatalities, fatal, death toll, victim, wounded, injured,
  survivor, kill, slain, slaughter, murder, homicide, manslaughter, assassin, assassination, gunman, gunmen, gunfire,
  shot dead, opened fire, stab, hostage, kidnap, abduct, hijack, torture, rape, rapist, abuse, assault, molest,
  terrorist, terrorism, terror attack, extremist, jihadist, supremacist, nazi, nazism, fascist, fascism, dictator,
  dictatorship, warlord, tyrant, totalitarian, persecution, repression, oppression, slavery, slave, enslaved,
  forced labour, forced labor, racism, antisemitism, hate crime, violence, riot, arson, criminal, crime, convicted,
  sentenced, fraudster, gangster, mobster, mafia, drug lord, cartel, trafficker, serial killer, death penalty,
  capital punishment, execution method, earthquake, tsunami, hurricane, cyclone, typhoon, tornado, flood, floodwater, wildfire,
  bushfire, landslide, mudslide, avalanche, famine, starvation, drought, disaster, catastrophe, tragedy, tragic,
  shipwreck, sank, capsize, derail, plane crash, car crash, air crash, drown, evacuate, rubble, suicide, overdose
illness: >-
  disease, illness, disorder, syndrome, cancer, tumour, tumor, carcinoma, neoplasm, leukaemia, leukemia, lymphoma, melanoma,
  pandemic, epidemic, outbreak, plague, infection, infectious, cholera, malaria, ebola, hiv, covid, coronavirus,
  tuberculosis, smallpox, polio, measles, typhoid, typhus, pneumonia, sepsis, meningitis, dementia, alzheimer, parkinson, sufferers, paralysis,
  diabetes, heart attack, heart failure, infarction, cardiac arrest, hemorrhage, haemorrhage, depression,
  schizophrenia, addiction, alcoholism, miscarriage, stillbirth, diagnosed, chemotherapy, chemo, terminally ill,
  intensive care, hospice, coma, critical condition, cause of death
death: >-
  die, died, dying, dead, death, deadly, passed away, funeral, mourn, grief, grieve, bereaved, obituary, condolences,
  tributes, rest in peace, lost their lives, loss of life, his own life, her own life, inquest, coroner,
  we buried, buried my
sorrow: >-
  sad, unhappy, miserable, depressed, lonely, heartbroken, devastated, upset, cry, tears, hopeless, anxious, divorce,
  broke up, break up, dumped, left me, laid off, got fired, lost my, i miss, my late, hospital, feel down, feeling down,
  feel low, feeling low
# These are also the kinds of entity whose story is not held against them.
fiction: >-
  film, movie, novel, novella, short story, thriller, whodunit, sitcom, comedy, anime, manga, comic, opera, episode,
  sequel, trilogy, dystopian, in the story, in the book, in the play, in the series, in the game, franchise, television series, tv series, tv show, television program, miniseries, video game, board game,
  card game, fictional, fiction, fantasy, fairy tale, literary work, character, protagonist, villain, superhero,
  supervillain, plot, starring, song, album, myth, mythology
long ago: century, centuries, ancient, medieval, bc, bce, was born, born in, buried in
lately: >-
  has died, have died, dies, today, tonight, yesterday, last night, this morning, this week, last week, last month,
  recently, on monday, on tuesday, on wednesday, on thursday, on friday, on saturday, on sunday, at the weekend
# These only keep the words inside them from counting.
harmless: >-
  star wars, price war, bidding war, tug of war, console war, post war, postwar, after the war, anti apartheid, war and peace, bath bomb, box office bomb,
  kill time, killing time, killing it, killed it, to die for, dying to, die hard, dead sea, dead heat, dead end, dead easy,
  grateful dead, death valley, death metal, death star, crime fiction, crime novel, crime novelist, crime author,
  crime writer, crime drama,
  crime film, crime thriller, crime writing, murder mystery, war film, war movie, disaster film, disaster movie, british invasion
