extends: srd-2014
rests:
  long:
    benefits:
      slots: { amount: up(total / 2), counted_in: each_level, up_to_level: 5 }
