defaults:
  canary.steps[].setCanaryScale.replicas: -1
  canary.steps[].setCanaryScale.weight: -1
  canary.steps[].setWeight: -1
