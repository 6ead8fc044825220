extends: srd-2014
rests:
  short:
    benefits: { hit_dice: up(total / 4) }
