extends: srd-2014
rests:
  long:
    benefits: { hit_points: 3 + con }
