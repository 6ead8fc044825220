extends: srd-2014
rests:
  long:
    benefits: { hit_points: down(all_hit_dice / 2) }
