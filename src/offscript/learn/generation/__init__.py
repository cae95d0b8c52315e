"""Training the generator of *Production Ready Chatbots*, sections 4 and 7."""
