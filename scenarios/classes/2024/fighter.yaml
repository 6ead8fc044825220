hit_die: d10
subclass: champion
abilities: [str, con, dex, wis, cha, int]
improvements: [4, 6, 8, 12, 14, 16, 19]
saves: [str, con]
skills: [athletics, perception]
armor: heavy
shield: true
weapon: longsword
martial_weapons: true
shields: true
