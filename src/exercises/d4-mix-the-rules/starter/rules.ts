// TODO: design and export an interface for a rule.

// TODO: write and export a class for each of the three rules.
