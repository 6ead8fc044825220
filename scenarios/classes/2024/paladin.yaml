hit_die: d10
subclass: devotion
abilities: [str, cha, con, wis, dex, int]
saves: [wis, cha]
skills: [athletics, persuasion]
armor: heavy
shield: true
weapon: longsword
martial_weapons: true
shields: true
spellcasting: { progression: half, ability: cha }
