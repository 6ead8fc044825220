title: Healer's kit dependency
about: Spending hit dice in a rest takes one use of a healer's kit for each character.
extends: srd-2014
gear:
  healers-kit: { uses: 10 }
hit_dice: { needs: healers-kit }
