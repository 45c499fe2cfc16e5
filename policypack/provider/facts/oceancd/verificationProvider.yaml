sensitive:
  - datadog.apiKey
  - datadog.appKey
  - newRelic.personalApiKey
  - jenkins.apiToken
