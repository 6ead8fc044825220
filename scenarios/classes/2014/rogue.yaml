hit_die: d8
subclass: thief
abilities: [dex, con, wis, int, cha, str]
improvements: [4, 8, 10, 12, 16, 19]
saves: [dex, int]
skills: [stealth, investigation, perception, acrobatics]
armor: light
weapon: rapier
