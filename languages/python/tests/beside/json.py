raise SystemExit("an unrelated exercise")
