hit_die: d8
subclass: lore
abilities: [cha, dex, con, wis, int, str]
saves: [dex, cha]
skills: [performance, persuasion, insight]
armor: light
weapon: rapier
spellcasting: { progression: full, ability: cha }
