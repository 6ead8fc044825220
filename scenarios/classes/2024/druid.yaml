hit_die: d8
subclass: land
abilities: [wis, con, dex, int, cha, str]
saves: [int, wis]
skills: [nature, survival]
armor: light
shield: true
weapon: quarterstaff
shields: true
spellcasting: { progression: full, ability: wis }
