# How people tell of bad news in their own lives. wordings.py explains the notation.

classes:
  kin: >-
    wife husband partner girlfriend boyfriend fiance fiancee son daughter baby child kid boy girl mum mom mam mummy mommy mother dad daddy
    father parents brother sister twin gran granny grandma grandmother nan nana grandad granddad grandpa grandfather grandson granddaughter
    aunt auntie uncle cousin niece nephew friend mate colleague neighbour neighbor law
  pet: dog cat puppy pup kitten rabbit bunny hamster pig parrot budgie horse pony tortoise goldfish rat pet labrador spaniel terrier collie
  close: <kin> <pet>
  # So a parent is spoken of with no "my".
  elder: mum mom mam dad gran granny grandma nan nana grandad grandpa
  lately: just recently sadly suddenly unexpectedly has have had been is was were got also actually still very really seriously critically quite
  rather: so very really quite pretty just still also a bit little kind of kinda rather
  low: worried nervous anxious stressed lonely sad upset depressed miserable overwhelmed heartbroken homesick
  disease: >-
    cancer leukaemia leukemia lymphoma tumour tumor dementia alzheimer alzheimers parkinson parkinsons stroke sepsis pneumonia chemo
    chemotherapy radiotherapy dialysis

loss: >-
  my|our _? _? <close> _? <lately>* died|dead|killed|drowned, ^ <elder> <lately>* died|dead, since <elder> died, my|our _? _? <close> _? _? passed|passing away|on|.,
  <elder>|he|she|they <lately>* passed away, my|our _? <close> <lately>* passed last|this|yesterday|in|recently,
  my|our _? <pet> _? <lately>* run|hit over|by, my|our _? <pet> _? <lately>* put down|to, put my|our|him|her|the _? <pet>? to sleep|rest,
  put my|our|the _? <pet> down, had|have my|our|him|her|the _? <pet>? put down, lost|buried|losing my|our _? _? <close>, lost <elder>,
  my|our _? <close> funeral|death, <elder> funeral, death of my|our, at|to|from a|the|his|her funeral, i am|was a|recently? widow|widower|widowed,
  i am still? grieving|bereaved, i|we had a miscarriage, death|bereavement in the|my|our family
illness: >-
  my|our _? _? <close> _? <lately>* _? _? <disease>, <elder> <lately>* _? _? <disease>, i have|had|am got|having|on? a? _? <disease>,
  my _? <disease>, my|our _? _? <close> <lately>* ill|sick|unwell|poorly|dying, <elder> <lately>* ill|sick|unwell|poorly|dying,
  my|our _? _? <close> <lately>* back|rushed|taken? in|into|to the|a? hospital|hospice|intensive|coma,
  <elder> <lately>* back|rushed|taken? in|into|to the|a? hospital|hospice|intensive|coma, i am back|stuck? in hospital,
  i|<close> <lately>* diagnosed, i am just|recently? diagnosed, i|<close> <lately>* a heart attack, i|<kin> <lately>* in a|an _? accident|crash
setback: >-
  lost|losing my job|home|house|business, i <lately>* fired|sacked|dumped|evicted|burgled|mugged|robbed|assaulted .,
  i <lately>* fired|sacked|dumped|evicted|burgled|mugged|robbed|assaulted today|yesterday|last|this|from|by|on|and|so, i <lately>* made redundant,
  i <lately>* laid off, <kin> <lately>* left|dumped me, <kin> <lately>* cheated|cheating on me, broke|split up with me|my,
  we|i <lately>* broke|split up, i|we|parents am|are getting|going through? a? divorce|divorced, i <lately>* failed my,
  i am|get being? bullied, i <lately>* bullied
worry: >-
  i am|feel|felt|get|been feeling? <rather>* <low>, ^ feeling <rather>* <low>, my|our _? <pet> _* to the vet|vets,
  he|she <lately>* <rather>* ill|sick|unwell|poorly

# These only sound like it.
harmless: >-
  sick of|and, dying to|for|of, dead set|against|tired|good|keen|right|funny|easy|chuffed, died laughing, killed it|me|a|the, passed on the|a|it|that|this,
  <close> phone|laptop|tablet|computer|car|battery|plant|charger|character|number|lead|toy|keys|book, got to, like|as a stroke, stroke of
