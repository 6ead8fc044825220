extends: srd-2014
rests:
  short:
    benefits:
      spend_hit_dice: { required: true }
