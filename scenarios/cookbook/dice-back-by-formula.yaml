extends: srd-2014
rests:
  short:
    benefits:
      hit_dice: down((level + con) / 3)
