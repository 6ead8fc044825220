extends: slow-natural-healing
rests: { long: { benefits: { spend_hit_dice: { when: after_returns } } } }
