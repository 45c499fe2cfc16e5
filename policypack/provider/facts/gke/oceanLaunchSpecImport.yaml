cluster: gke/oceanImport
inherits: true
