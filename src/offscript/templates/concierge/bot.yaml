format: 1
name: the demo shop, where every phone is invented
# The shop with its checkout and FAQ, the reminders, and the small talk. Each is a bot folder of its own.
include: [../shop, ../reminders, ../social]
