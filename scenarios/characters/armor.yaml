# A category alone, such as "armor: heavy", stands for the last armor in it whose usual_from level has been reached.
none: { category: none, ac: 10, usual_from: 1 }
padded: { category: light, ac: 11, craft: leatherworking }
leather: { category: light, ac: 11, craft: leatherworking, usual_from: 1 }
studded-leather: { category: light, ac: 12, craft: leatherworking, usual_from: 3 }
hide: { category: medium, ac: 12, most_dex: 2, craft: leatherworking }
chain-shirt: { category: medium, ac: 13, most_dex: 2, craft: metalsmith }
scale-mail: { category: medium, ac: 14, most_dex: 2, craft: metalsmith, usual_from: 1 }
breastplate: { category: medium, ac: 14, most_dex: 2, craft: metalsmith }
half-plate: { category: medium, ac: 15, most_dex: 2, craft: metalsmith, usual_from: 6 }
ring-mail: { category: heavy, ac: 14, craft: metalsmith }
chain-mail: { category: heavy, ac: 16, craft: metalsmith, usual_from: 1 }
splint: { category: heavy, ac: 17, craft: metalsmith, usual_from: 4 }
plate: { category: heavy, ac: 18, craft: metalsmith, usual_from: 7 }
