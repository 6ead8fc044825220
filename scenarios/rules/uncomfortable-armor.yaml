title: Uncomfortable armor
about: Sleeping in medium or heavy armor returns few hit dice and removes no exhaustion.
extends: srd-2014
caught_unarmored: true
rests:
  long:
    hindrances:
      uncomfortable_armor:
        new: true
        in_armor: [medium, heavy]
        instead:
          hit_dice: { amount: down(spent / 4), at_least: 1 }
          exhaustion: none
