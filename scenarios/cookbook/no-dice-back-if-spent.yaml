extends: slow-natural-healing
rests:
  long:
    benefits:
      hit_dice: { only_if: no_hit_dice_spent }
