# A few typical spells of SRD 5.1 and 5.2 at each level. docs/classes.md explains the keys.
# There is no grid, so "targets" is how many monsters an area can be expected to catch.

fire-bolt: { level: 0, spell_attack: true, damage: (tier)d10, type: fire }
eldritch-blast: { level: 0, spell_attack: true, damage: 1d10, type: force, count: tier }
produce-flame: { level: 0, spell_attack: true, damage: (tier)d8, type: fire }
ray-of-frost: { level: 0, spell_attack: true, damage: (tier)d8, type: cold }
sacred-flame: { level: 0, save: dex, damage: (tier)d8, type: radiant }
vicious-mockery: { level: 0, save: wis, damage: (tier)d4, type: psychic, in_2024: { damage: (tier)d6 } }

bless: { level: 1, concentration: true, to: allies, targets: 2 + slot, grants: { attack: 1d4, saves: 1d4 } }
burning-hands: { level: 1, save: dex, half: true, damage: (2 + slot)d6, type: fire, targets: 2 }
cure-wounds: { level: 1, heal: (slot)d8 + casting, in_2024: { heal: (2 * slot)d8 + casting } }
guiding-bolt: { level: 1, spell_attack: true, damage: (3 + slot)d6, type: radiant }
healing-word:
  level: 1
  when: bonus_action
  heal: (slot)d4 + casting
  in_2024: { heal: (2 * slot)d4 + casting }
hex: { level: 1, edition: 2024, when: bonus_action, concentration: true, grants: { hit_damage: 1d6 } }
hideous-laughter: { level: 1, concentration: true, save: wis, loses_turns: 10, save_ends: true }
hunters-mark: { title: "hunter's mark", level: 1, when: bonus_action, concentration: true, grants: { hit_damage: 1d6 } }
mage-armor: { level: 1, when: fight_start, all_day: true, grants: { unarmored_ac: 13 + dex } }
magic-missile: { level: 1, damage: 1d4 + 1, type: force, count: 2 + slot }
shield: { level: 1, when: attacked, adds: 5, until_next_turn: true }
shield-of-faith: { level: 1, when: bonus_action, concentration: true, grants: { ac: 2 } }
thunderwave: { level: 1, save: con, half: true, damage: (1 + slot)d8, type: thunder, targets: 2 }

hold-person:
  level: 2
  concentration: true
  save: wis
  only_against: humanoid
  targets: slot - 1
  loses_turns: 10
  save_ends: true
  helpless: true
moonbeam: { level: 2, concentration: true, save: con, half: true, damage: (slot)d10, type: radiant, repeats: free }
scorching-ray: { level: 2, spell_attack: true, damage: 2d6, type: fire, count: 1 + slot }
shatter: { level: 2, save: con, half: true, damage: (1 + slot)d8, type: thunder, targets: 2 }
spiritual-weapon:
  level: 2
  when: bonus_action
  spell_attack: true
  damage: (down(slot / 2))d8 + casting
  type: force
  repeats: bonus_action
  in_2024: { concentration: true, damage: (slot - 1)d8 + casting }

call-lightning:
  { level: 3, concentration: true, save: dex, half: true, damage: (slot)d10, type: lightning, repeats: action }
fireball: { level: 3, save: dex, half: true, damage: (5 + slot)d6, type: fire, targets: 4 }
hypnotic-pattern: { level: 3, concentration: true, save: wis, targets: 4, loses_turns: 10, damage_ends: true }
lightning-bolt: { level: 3, save: dex, half: true, damage: (5 + slot)d6, type: lightning, targets: 3 }
mass-healing-word:
  level: 3
  when: bonus_action
  heal: (slot - 2)d4 + casting
  targets: 6
  in_2024: { heal: (slot - 1)d4 + casting }
spirit-guardians:
  level: 3
  concentration: true
  save: wis
  half: true
  damage: (slot)d8
  type: radiant
  targets: 3
  repeats: free

blight: { level: 4, save: con, half: true, damage: (4 + slot)d8, type: necrotic }
ice-storm:
  level: 4
  save: dex
  half: true
  damage: (slot - 2)d8 + 4d6
  type: cold
  targets: 4
  in_2024: { damage: (slot - 2)d10 + 4d6 }

cone-of-cold: { level: 5, save: con, half: true, damage: (3 + slot)d8, type: cold, targets: 6 }
flame-strike:
  level: 5
  save: dex
  half: true
  damage: (3 + slot)d6
  type: radiant
  targets: 2
  in_2024: { damage: (2 * slot)d6 }
hold-monster:
  { level: 5, concentration: true, save: wis, targets: slot - 4, loses_turns: 10, save_ends: true, helpless: true }
mass-cure-wounds: { level: 5, heal: (slot - 2)d8 + casting, targets: 6, in_2024: { heal: (slot)d8 + casting } }

chain-lightning: { level: 6, save: dex, half: true, damage: 10d8, type: lightning, targets: slot - 2 }
circle-of-death:
  level: 6
  save: con
  half: true
  damage: (2 * slot - 4)d6
  type: necrotic
  targets: 12
  in_2024: { damage: (2 * slot - 4)d8 }
disintegrate: { level: 6, save: dex, damage: (3 * slot - 8)d6 + 40, type: force }
harm: { level: 6, save: con, half: true, damage: 14d6, type: necrotic }
heal: { level: 6, heal: 10 * slot + 10 }
sunbeam:
  { level: 6, concentration: true, save: con, half: true, damage: 6d8, type: radiant, targets: 2, repeats: action }

finger-of-death: { level: 7, save: con, half: true, damage: 7d8 + 30, type: necrotic }
fire-storm: { level: 7, save: dex, half: true, damage: 7d10, type: fire, targets: 6 }

dominate-monster: { level: 8, concentration: true, save: wis, loses_turns: 10, damage_ends: true }
sunburst: { level: 8, save: con, half: true, damage: 12d6, type: radiant, targets: 12 }

foresight:
  {
    level: 9,
    when: fight_start,
    all_day: true,
    grants: { advantage: true, obscured: true, save_advantage: [str, dex, con, int, wis, cha] },
  }
mass-heal: { level: 9, heal: 175, targets: 4 } # 700 hit points, shared evenly
meteor-swarm: { level: 9, save: dex, half: true, damage: 40d6, type: fire, targets: 12 }
