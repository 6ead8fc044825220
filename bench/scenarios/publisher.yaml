# Benchmark: one cell of the largest study that a publisher might run, which is every class at every level.
name: Publisher's study
rules:
  - srd-2014
  - srd-2024
  - varlyn
  - gritty-realism
  - epic-heroism
  - slow-natural-healing
  - healers-kit-dependency
  - healing-surges
  - safe-haven
  - srd-2014-half-spent
parameters: { class: wizard, level: 5 }
party:
  - { name: Subject, class: $class, level: $level }
  - { class: fighter, level: $level }
  - { class: rogue, level: $level }
  - { class: cleric, level: $level, gear: [healers-kit] }
days:
  - repeat: 7
    events: [{ fight: medium }, { fight: medium }, { pause: 1h }, { fight: hard }]
