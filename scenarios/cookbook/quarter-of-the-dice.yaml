extends: srd-2014
rests:
  short:
    benefits:
      spend_hit_dice: { amount: down(total / 4), at_least: 1 }
