extends: varlyn
rests: { breather: { benefits: { treatment: { on_top: false } } } }
