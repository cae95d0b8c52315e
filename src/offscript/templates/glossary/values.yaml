synonyms:
  colours: grey, gray
  price ranges: moderate, mid-range
scales:
  - free < cheap < moderate < expensive
