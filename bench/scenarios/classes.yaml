# Benchmark: the cost of full classes. One trial is one day of six fights and two short rests.
name: Class benchmark
rules: [srd-2014]
policy:
  retreat: never
party:
  - { class: fighter, level: 5 }
  - { class: rogue, level: 5 }
  - { class: cleric, level: 5 }
  - { class: wizard, level: 5 }
days:
  - events:
      - &two-fights { repeat: 2, fight: { monsters: { ogre: 2 } } }
      - pause: 1h
      - *two-fights
      - pause: 1h
      - *two-fights
