items:
  phone: smartphone, mobile = RAM, rear camera
plurals: {}
