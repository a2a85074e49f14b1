"""The odds of what each base opens with."""
