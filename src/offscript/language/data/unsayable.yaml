profanity: fuck, fucking, shit, bitch, asshole
