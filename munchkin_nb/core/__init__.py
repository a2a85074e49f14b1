"""What every ruleset shares: the rule register, scenarios, verdicts, odds and the game machine."""
