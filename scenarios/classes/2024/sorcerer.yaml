hit_die: d6
subclass: draconic
abilities: [cha, con, dex, wis, int, str]
saves: [con, cha]
skills: [arcana, persuasion]
armor: none
weapon: dagger
spellcasting: { progression: full, ability: cha }
