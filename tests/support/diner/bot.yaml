name: The Diner
min_confidence: 0.9
variables:
  dish: {entity: dish}
  party-size:
  seat:
  deposit:
  stock: {default: 0}
action_server:
  url: http://127.0.0.1:5055/webhook
  domain: domain.json
  actions: [action_stock, action_special, action_tell, action_play, action_ask_seat, validate_table_form, action_gone]
