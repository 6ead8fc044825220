extends: varlyn
rests:
  breather: { benefits: { spend_hit_dice: { at_zero_hp: true } } }
  short: { benefits: { spend_hit_dice: { at_zero_hp: true } } }
