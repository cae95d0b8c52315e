kind: graph
begin: ask
states:
  ask: {ask: "Shall we talk about {{ suggestion }}?", next: [agreed, declined]}
  agreed: {examples: ["yes"], topic: suggested}
  declined: {examples: ["no"], topic: another}
