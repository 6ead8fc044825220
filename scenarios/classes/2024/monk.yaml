hit_die: d8
subclass: open-hand
abilities: [dex, wis, con, str, int, cha]
saves: [str, dex]
skills: [acrobatics, insight]
armor: none
unarmored_ac: 10 + dex + wis
weapon: shortsword
