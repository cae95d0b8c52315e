"""The graph skill: states joined by edges, as in section 3 of Production Ready Chatbots."""
