filename: paint
time: 3s
memory: 128m
subtasks:
  - score: 40
    cases:
      - input: 1.in
        output: 1.out
  - score: 60
    cases:
      - input: 2.in
        output: 2.out
