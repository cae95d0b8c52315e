# dimension → symbol → size in the dimension's base unit, other spellings (lower case), and how an amount is
# written if not as "5 kg". Where two units share a spelling, the earlier one is the likelier.
money:
  EUR: {pattern: "€{}", words: ["€", euro, euros]}
  USD: {pattern: "${}", words: ["$", "us$", dollar, dollars, buck, bucks]}
  GBP: {pattern: "£{}", words: ["£", pound, pounds, quid]}
  INR: {pattern: "₹{}", words: ["₹", rs, rupee, rupees]}
  JPY: {pattern: "¥{}", words: ["¥", yen]}
  CNY: {words: [yuan, rmb, "¥"]}
  CHF: {words: [franc, francs]}
  CAD: {words: ["c$", "ca$", "$", dollar, dollars]}
  AUD: {words: ["a$", "au$", "$", dollar, dollars]}
  BRL: {pattern: "R${}", words: ["r$", reais]}
  SEK: {words: [kr, kronor]}
  NOK: {words: [kr, kroner]}
  DKK: {words: [kr, kroner]}
  PLN: {words: [zł, zloty]}
  CZK: {words: [kč]}
  NZD: {words: ["nz$", "$", dollar, dollars]}
  SGD: {words: ["s$", "$", dollar, dollars]}
  HKD: {words: ["hk$", "$", dollar, dollars]}
  MXN: {words: ["mx$", "$", peso, pesos]}
  ZAR: {words: [rand]}
  KRW: {pattern: "₩{}", words: ["₩"]}
  RUB: {words: ["₽", roubles, rubles]}
  HUF: {words: [forint]}
  AED: {words: [dirham, dirhams]}
mass:
  mg: {factor: 0.001, words: [milligram, milligrams]}
  g: {factor: 1, words: [gr, gm, gms, gram, grams, grammes]}
  kg: {factor: 1000, words: [kgs, kilo, kilos, kilogram, kilograms]}
  t: {factor: 1000000, words: [tonne, tonnes, ton, tons]}
  oz: {factor: 28.349523125, words: [ounce, ounces]}
  lb: {factor: 453.59237, words: [lbs, pound, pounds]}
length:
  mm: {factor: 0.001, words: [millimetre, millimetres, millimeter, millimeters]}
  cm: {factor: 0.01, words: [cms, centimetre, centimetres, centimeter, centimeters]}
  m: {factor: 1, words: [metre, metres, meter, meters]}
  km: {factor: 1000, words: [kms, kilometre, kilometres, kilometer, kilometers]}
  in: {factor: 0.0254, pattern: '{}"', words: [inch, inches, zoll, '"', "″", "”", "''"]}
  ft: {factor: 0.3048, words: [foot, feet]}
  mi: {factor: 1609.344, pattern: "{} miles", words: [mile, miles]}
area:
  m²: {factor: 1, words: [m2, sqm, sq m, square metre, square metres, square meter, square meters]}
  sq ft: {factor: 0.09290304, words: [sqft, ft2, ft², square foot, square feet]}
  acres: {factor: 4046.8564224, words: [acre]}
volume:
  ml: {factor: 0.001, words: [millilitre, millilitres, milliliter, milliliters]}
  cc: {factor: 0.001, words: [ccm, cm3, cm³]}
  cl: {factor: 0.01}
  L: {factor: 1, words: [ltr, litre, litres, liter, liters]}
  fl oz: {factor: 0.0295735295625, words: [floz, oz, ounce, ounces, fluid ounces]}
  gal: {factor: 3.785411784, words: [gallon, gallons]}
  cu ft: {factor: 28.316846592, words: [cubic feet]}
data:
  KB: {factor: 0.0009765625, words: [kilobyte, kilobytes]}
  MB: {factor: 1, words: [megabyte, megabytes]}
  GB: {factor: 1024, words: [gig, giga, gigs, gbs, gigabyte, gigabytes]}
  # Drives are sold in decimal, so "at least 1 TB" has to take in one of 1000 GB.
  TB: {factor: 1024000, words: [tera, terabyte, terabytes]}
time:
  ms: {factor: 0.001, words: [millisecond, milliseconds]}
  s: {factor: 1, words: [sec, secs, second, seconds]}
  min: {factor: 60, words: [mins, minute, minutes]}
  h: {factor: 3600, words: [hr, hrs, hour, hours]}
  days: {factor: 86400, words: [day]}
  weeks: {factor: 604800, words: [week]}
  months: {factor: 2629800, words: [month, mo]}
  years: {factor: 31557600, words: [year, yr, yrs]}
speed:
  km/h: {factor: 1, words: [kmh, kph, kmph]}
  mph: {factor: 1.609344}
power:
  W: {factor: 1, words: [watt, watts]}
  kW: {factor: 1000, words: [kilowatt, kilowatts]}
  hp: {factor: 745.699872, words: [bhp, horsepower, horses]}
  PS: {factor: 735.49875}
energy:
  Wh: {factor: 1, words: [watt hours]}
  kWh: {factor: 1000}
charge:
  mAh: {factor: 1, words: [milliamp hours, milliamps]}
  Ah: {factor: 1000, words: [amp hours]}
frequency:
  Hz: {factor: 1, words: [hertz]}
  kHz: {factor: 1000}
  MHz: {factor: 1000000}
  GHz: {factor: 1000000000, words: [gigahertz]}
ratio:
  "%": {factor: 0.01, pattern: "{}%", words: [percent, per cent, pct]}
  fraction: {factor: 1}
resolution:
  MP: {factor: 1, words: [mpx, megapixel, megapixels, mega pixel, mega pixels]}
pixel density:
  ppi: {factor: 1, words: [dpi]}
loudness:
  dB: {factor: 1, words: [dba, decibel, decibels]}
torque:
  Nm: {factor: 1}
voltage:
  V: {factor: 1, words: [volt, volts]}
rotation:
  rpm: {factor: 1}
fuel economy:
  mpg: {factor: 1, words: [miles per gallon]}
  km/L: {factor: 2.352145833, words: [kmpl]}
fuel use:
  L/100km: {factor: 1, words: [l/100 km]}
food energy:
  kcal: {factor: 1, words: [cal, calorie, calories]}
light:
  lm: {factor: 1, words: [lumen, lumens]}
luminance:
  nits: {factor: 1, words: [nit]}
bitterness:
  IBU: {factor: 1, words: [ibus]}
pressure:
  Pa: {factor: 1}
  kPa: {factor: 1000}
  bar: {factor: 100000}
  psi: {factor: 6894.757293}
colour temperature:
  kelvin: {factor: 1, pattern: "{} K"}
temperature:
  °C: {pattern: "{}°C", words: [celsius, degrees]}
  °F: {pattern: "{}°F", words: [fahrenheit, degrees]}
