extends: srd-2014
rests:
  long:
    benefits:
      slots: { amount: level, counted_in: slot_levels, order: highest_first }
