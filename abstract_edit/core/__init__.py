"""The record's types, the state, the protocols and the errors."""
