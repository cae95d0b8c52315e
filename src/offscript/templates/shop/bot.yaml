format: 1
name: the demo shop, where every phone is invented
