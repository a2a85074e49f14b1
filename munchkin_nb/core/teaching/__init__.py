"""What a ruleset's `teaching` is written with. That module has:

- `LAYOUTS`: by kind of scenario, a function from one with every field filled in to its `Scene`. A card shows what was
  entered, and never a result.
- `MISTAKES`: by kind of scenario, the usual `Mistake`s. The more telling come first, as a question with two answers
  fits many.
- `DRILLS`: by topic, a function from a `Setter` to a question made with `ask`.
- `arrange(position)`: the game that an exercise's `position` describes.
- `scene(view, names)`: the learner's view of that game as a `Scene`.
- `facts(game)`: plain data for `predict` and `goal` to point into.
- `idle(decision)`: the move that does nothing, such as a pass, or None where there is a real choice.

It may add `numbered(game, move)`, to turn the names in a scripted move into the numbers that options use.
"""
