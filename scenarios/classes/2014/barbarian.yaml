hit_die: d12
subclass: berserker
abilities: [str, con, dex, wis, cha, int]
saves: [str, con]
skills: [athletics, survival]
armor: none
unarmored_ac: 10 + dex + con
weapon: greataxe
martial_weapons: true
shields: true
