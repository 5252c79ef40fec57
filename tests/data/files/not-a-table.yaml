name: Road
results:
  - text: Crows
    weight: 3
