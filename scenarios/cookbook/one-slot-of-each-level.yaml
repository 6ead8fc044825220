extends: srd-2014
rests:
  long:
    benefits:
      slots: { amount: 1, counted_in: each_level }
