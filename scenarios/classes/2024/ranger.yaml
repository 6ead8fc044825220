hit_die: d10
subclass: hunter
abilities: [dex, wis, con, str, int, cha]
saves: [str, dex]
skills: [survival, perception, stealth]
armor: light
weapon: longbow
martial_weapons: true
shields: true
spellcasting: { progression: half, ability: wis }
