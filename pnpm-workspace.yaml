packages:
  - packages/*
  - test/sdk1
  - test/sdk3
