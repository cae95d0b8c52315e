"""A Rasa project, read from its documented file formats and written again as a bot folder."""
