"""The catalog skill: it sells the rows of a table to a shopper whose goal keeps changing."""
