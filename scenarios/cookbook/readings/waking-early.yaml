extends: varlyn
rests: { long: { at_zero_hp: { wakes_on_their_own: true } } }
