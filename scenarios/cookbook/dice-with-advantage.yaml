extends: srd-2014
hit_dice: { rolled: with_advantage }
