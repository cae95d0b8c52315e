now: 2027-03-10T15:00
tz: Europe/Berlin
tests:
  - name: Shop, side question, reminder, small talk, back, order
    turns:
      - say: I need a phone under 400 with a good camera
        offer: &offer {name: Tessomi Vintra 5}
        goal: &goal [{column: Price (EUR), op: "<", value: 400}, {column: Rear camera (MP), op: high}]
      - {say: "do you ship to Spain?", source: faq, offer: *offer}
      - {say: "who directed Jaws?", source: knowledge, text: [Spielberg, Vintra 5], focus: phones}
      - say: remind me to call the bank at 5
        effects: [{kind: reminder.set, about: call the bank, at: "2027-03-10T17:00:00+01:00"}]
        focus: phones
      - {say: "how are you?", source: rule, text: Vintra 5}
      - {say: let's talk about music, source: graph, focus: chat, not_text: Vintra}
      - {say: "ok, back to the phones", focus: phones, offer: *offer, goal: *goal, text: Vintra 5}
      - {say: I'll take it, asking: items.0.quantity}
      - {say: tell me a joke, source: rule, asking: items.0.quantity}
      - one
      - green
      - "no"
      - I'm Ada King, 12 Mill Road, Leeds, ada@example.com
      - skip
      - say: "yes"
        text: Vintra 5
        effects: [{kind: order, quantity: 1}]
      - {say: show my reminders, text: call the bank}

  - name: A chat goes back to the order by itself
    turns:
      - a phone under 400
      - I'll take it
      - {say: tell me a fun fact, focus: chat}
      - {say: I knew that, text: Back to your order, focus: checkout, asking: items.0.quantity}

  - name: The words of a chat stay a shopper's while there is shopping to do
    turns:
      - {say: I watch a lot of films, source: catalog}
      - {say: tell me about the battery, source: catalog}
      - {say: "who directed Jaws?", source: knowledge}
      - {say: "is it waterproof?", source: catalog}
      - {say: "when was it released?", source: catalog}
      - {say: let's talk about books, source: graph}
      - {say: anything cheaper?, source: catalog}

  - name: With no task, small talk ends with an open question
    turns:
      - {say: "what is the capital of France?", source: knowledge, text: [Paris, "?"], not_text: phone}
      - {say: I need a phone, source: catalog}

  - name: A name in passing does not hold up the shop, and a second thought adds no item
    turns:
      - {say: "I want a phone for my daughter, her name is Emma", source: catalog}
      - I'll take the Calivo Lumet 6 Pro
      - "2"
      - green
      - {say: actually just 1, slots: {items.0.quantity: 1}, not_text: item 2}
      - {say: "what is my daughter called?", text: Emma}
