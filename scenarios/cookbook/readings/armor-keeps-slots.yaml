extends: varlyn
rests: { long: { hindrances: { sleeping_in_armor: { benefits: kept } } } }
