# Names for a time zone that the tz database lacks. Its own cities, and countries with one zone, are known.
America/New_York: eastern, est, edt, boston, washington, miami, atlanta, philadelphia
America/Chicago: central, cst, cdt, houston, dallas, austin
America/Denver: mountain, mst, mdt
America/Los_Angeles: pacific, pst, pdt, california, san francisco, seattle, san diego
Asia/Kolkata: ist, delhi, mumbai, bangalore, bengaluru, chennai, hyderabad, pune, calcutta
Asia/Shanghai: china, beijing
Europe/Berlin: germany, cet, cest, munich, hamburg, frankfurt, cologne
Europe/Lisbon: portugal, porto
Europe/London: uk, united kingdom, england, scotland, wales, bst, manchester, edinburgh
Europe/Madrid: spain, barcelona
Europe/Rome: milan
Pacific/Auckland: new zealand, wellington
UTC: utc, gmt
