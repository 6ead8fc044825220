hit_die: d8
subclass: life
abilities: [wis, con, str, dex, cha, int]
saves: [wis, cha]
skills: [medicine, religion]
armor: medium
shield: true
weapon: mace
shields: true
spellcasting: { progression: full, ability: wis }
