"""The part that runs beside the user's code, in the project's own interpreter.

So it imports nothing but the standard library, `pulumi` and those of our modules that keep to the same.
"""
