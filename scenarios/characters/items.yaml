# Supplies are shared by the party. A rule set's "gear" may change how one is used up.
healers-kit: { title: "healer's kit", uses: 10, price: 5, stabilizes: true }
maintenance-kit: { usage_die: d8, price: 3 }
rations: { uses: 1, price: 0.5, feeds: true }
# The rules give these two no figures. Define an item of the same name in a scenario to set your own.
cooking-supplies: { uses: 1 }
crafting-materials: { uses: 1 }

weapon-1: { title: +1 weapon, bonuses: { attack: 1, damage: 1 } }
weapon-2: { title: +2 weapon, bonuses: { attack: 2, damage: 2 } }
weapon-3: { title: +3 weapon, bonuses: { attack: 3, damage: 3 } }
cloak-of-protection: { attunement: true, bonuses: { ac: 1, saves: 1 } }
ring-of-protection: { attunement: true, bonuses: { ac: 1, saves: 1 } }
stone-of-good-luck: { attunement: true, bonuses: { checks: 1, saves: 1 } }
periapt-of-wound-closure: { attunement: true, bonuses: { hit_dice_healing_times: 2, self_stabilizes: true } }
