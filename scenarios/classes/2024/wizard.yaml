hit_die: d6
subclass: evocation
abilities: [int, con, dex, wis, cha, str]
saves: [int, wis]
skills: [arcana, investigation]
armor: none
weapon: dagger
spellcasting: { progression: full, ability: int }
