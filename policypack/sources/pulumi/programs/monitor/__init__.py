"""Takes the place of Pulumi's engine, for a program in any language that is started as a process."""
