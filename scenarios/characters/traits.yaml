# A rule set's check may name a trait that gives advantage, so a trait can matter with no keys of its own.
armor-familiarity: {}
trance: { shortens_rest: { from: 8h, to: 4h } }
needs-no-food: { needs_no_food: true }
never-rests: { never_rests: true }
