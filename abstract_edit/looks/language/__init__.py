"""How a request is read: words, then clauses, then what each clause says."""
