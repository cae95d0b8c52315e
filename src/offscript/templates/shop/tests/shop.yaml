# Run these with `offscript test`.
tests:
  - name: A wish replaces the one that it contradicts
    turns:
      - a phone under 300
      - say: I can stretch to 450
        goal: [{column: Price (EUR), op: "<=", value: 450}]
        offer: {match: true}

  - name: Checkout survives a side question and a correction
    actions:
      place_order: {returns: On its way.}
    turns:
      - show me the Solith 6e
      - say: I'll take it
        asking: items.0.quantity
        effects: []
      - two
      - red
      - that's all
      - say: when do you close?
        source: faq
        asking: name
        slots: {name: null}
      - Ada King
      - say: make that three
        asking: address
        slots: {items.0.quantity: 3, total: 1227}
      - 12 Mill Road, Leeds
      - ada@example.com
      - 0113 496 0000
      - say: "yes"
        text: On its way.
        calls: [place_order]
        effects: [{kind: order, key: AVR-1003, quantity: 3}]

  - name: An order that fails can be tried again
    actions:
      place_order: {fails: true}
    turns:
      - show me the Solith 6e
      - I'll take two in red
      - "no"
      - I'm Ada King, 12 Mill Road, Leeds, ada@example.com
      - skip
      - say: "yes"
        text: I'm sorry
        effects: []
      - say: "yes"
        actions: {place_order: {returns: Done.}}
        effects: [{kind: order, quantity: 2}]
