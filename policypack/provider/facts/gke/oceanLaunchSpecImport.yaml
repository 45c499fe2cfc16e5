inherits: true
