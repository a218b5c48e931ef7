version: 1
behaviors:
  - data: location
    practices: [processing]
    purposes: [functionality]
    destinations: [screen]
    reason: Shows the distance to the harbor.
