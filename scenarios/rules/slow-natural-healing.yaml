title: Slow natural healing
about: A long rest gives no hit points, but hit dice may be spent at its end.
extends: srd-2014
rests:
  long:
    benefits:
      hit_points: none
      spend_hit_dice: { amount: all, when: before_returns }
    menu:
      hit_points: { remove: true, if_present: true }
readings:
  spend_before_returns:
    says: Hit dice are spent at the end of a long rest before any return.
    fields: rests.long.benefits.spend_hit_dice.when
