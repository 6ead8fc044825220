extends: varlyn
rests: { long: { interruption: { tolerates: 1h } } }
