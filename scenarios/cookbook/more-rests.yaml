extends: srd-2014
rests:
  catch_breath:
    new: true
    title: quick rest
    length: 10m
    benefits: { spend_hit_dice: 1 }
  convalescence:
    new: true
    length: 3d
    place: town
    includes: long
    benefits: { hit_dice: all, exhaustion: all }
