# A rule set's check may name a trait that gives advantage, so a trait can matter with no keys of its own.
armor-familiarity: {}
trance: { shortens_rest: { from: 8h, to: 4h } }
needs-no-food: { needs_no_food: true }
never-rests: { never_rests: true }
relentless-endurance: { feature: { uses: 1, when: dropping, heal: 1 } }
resourceful: { feature: { when: long_rest, regain: { what: inspiration, amount: 1 } } }
