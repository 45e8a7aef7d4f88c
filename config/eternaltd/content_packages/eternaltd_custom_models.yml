name: "&dEternalTD Custom Models"
description:
  - "An animated model for each tower, in six tiers."
  - "The plugin models shows them."
version: 2
category: RESOURCES
toggleable: false
markerFileName: eternaltd_custom_models.marker
