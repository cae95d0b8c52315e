# What is asked once a shopper accepts an offer. With `enabled: false`, acceptance orders at once.
kind: plan
enabled: true
title: your order
currency: EUR

steps:
  items:
    repeat: true
    ask_more: Would you like anything else?
    steps:
      item: {catalog: phones, order: true}
      quantity:
        type: number
        min: 1
        max: 999
        ask: How many would you like?
      colour:
        choices: item.Colours
        ask: Which colour would you like?
        ask_volunteered: In {{ colour }}, as you said?
      subtotal: {type: money, compute: item.price * quantity}
    constraints:
      - rule: quantity <= item.stock
        say: We only have {{ item.stock }} in stock.
    summary: "{{ quantity }} × {{ item }}{% if colour %}, {{ colour }}{% endif %}{% if subtotal %}: {{ subtotal }}{% endif %}"
  total: {type: money, compute: sum(items.subtotal)}
  name:
    ask: What name should the order be under?
    why: It goes on the parcel.
  address:
    ask: What address should we send it to?
    why: It is where we send the parcel.
  email:
    type: email
    ask: What is your email address?
    why: It is how we reach you about this order.
  phone:
    type: phone
    label: phone number
    optional: true
    ask: And a phone number, if you'd like to leave one?
    why: It is only for questions about the delivery.
