hit_die: d8
subclass: fiend
abilities: [cha, con, dex, wis, int, str]
saves: [wis, cha]
skills: [arcana, deception]
armor: light
weapon: dagger
spellcasting: { progression: pact, ability: cha }
