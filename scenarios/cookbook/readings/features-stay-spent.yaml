extends: varlyn
rests: { long: { benefits: { features: short_rest } } }
