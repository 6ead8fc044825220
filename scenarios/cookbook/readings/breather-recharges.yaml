extends: varlyn
rests: { breather: { benefits: { features: short_rest, pact_slots: all } } }
