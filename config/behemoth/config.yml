# downWorld: Frozen Behemoth. Each is a whole number from 1 to 1000000.
# High scores stay when these change, though an easier fight scores higher.

# A swipe takes 15, and a spell 30.
warriorHealth: 100
# The sword takes 20, and 40 with every third hit in a row.
yetiHealth: 1500
