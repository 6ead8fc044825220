name: A week in the dungeon
rules: [srd-2014, srd-2024, varlyn]
party:
  - { class: fighter, level: 5 }
  - { class: rogue, level: 5 }
  - { class: cleric, level: 5, gear: [healers-kit] }
  - { class: wizard, level: 5 }
days:
  - repeat: 7
    events:
      - damage: 2d6
      - spend: { slots: { 1: 2, 3: 1 } }
      - damage: { amount: 3d8, to: one }
      - pause: 1h
      - damage: 2d6
      - spend: { slots: { 2: 2 } }
      - { damage: 2d6, chance: 50% }
trials: 150k
