extends: varlyn
rests: { breather: { limit: none } }
