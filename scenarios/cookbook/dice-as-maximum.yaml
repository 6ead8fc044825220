extends: srd-2014
hit_dice: { rolled: as_maximum }
