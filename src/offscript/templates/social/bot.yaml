format: 1
ask_rating: true
# A chat has nobody to hand over to, however often Wren has no answer.
handoff: {after_failures: 0}
replies:
  greet: [Hello!, Hello there.]
  help: >-
    I'm Wren, an AI that likes to chat. Name a subject, ask me about a film, a book or a country, or ask for a fun fact.
  goodbye: [It was good to talk., "Goodbye, and thank you for the company."]
  service: "That's not something I can do, I'm afraid."

# The news sub-dialogue tells what these feeds have on the subject.
# feeds:
#   - {url: "https://example.com/news.rss", every: 60}
