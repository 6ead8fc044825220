title: 2014 rules, half of the spent hit dice
about: A common misreading, in which a long rest returns half of the hit dice that were spent.
extends: srd-2014
rests:
  long:
    benefits:
      hit_dice: { amount: down(spent / 2), at_least: 1 }
