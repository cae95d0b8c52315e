# How simulated shoppers behave. A list gives the chance of 0, 1, 2, … and a lone number is a chance.

# Fitted to the training dialogues of DevVA (Tiwari et al.) by `benchmarks/shoppers.py --fit`.
opens_with_needs: 0.006
needs: [0.001, 0.216, 0.576, 0.17, 0.028, 0.008]
changes: [0.021, 0.97, 0.009]
questions: [0.0, 0.091, 0.391, 0.395, 0.1, 0.023]
delight: 0.224
vague: 0.88
about_price: 0.093
second_thoughts: 0.724

# Assumed, since the corpus's agents neither mishear nor interrogate.
volunteering: 0.5
obliging: 0.5
noticing: 0.5
checking: 0.8
giving_no_reason: 0.1
patience: [0, 0, 0, 0.25, 0.25, 0.25, 0.25]
bearable_questions: 3
