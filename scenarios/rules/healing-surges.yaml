title: Healing surges
about: Hit dice can be spent in a fight, and they return quickly.
extends: srd-2014
hit_dice:
  in_a_fight: { spend: down(level / 2) }
rests:
  short:
    benefits:
      hit_dice: { amount: down(level / 4), at_least: 1 }
  long:
    benefits:
      hit_dice: all
