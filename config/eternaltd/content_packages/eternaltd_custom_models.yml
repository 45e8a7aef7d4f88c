name: "&dEternalTD Custom Models"
description:
  - "A model for each tower, in six tiers."
  - "The plugin models shows them."
version: 1
category: RESOURCES
toggleable: false
markerFileName: eternaltd_custom_models.marker
