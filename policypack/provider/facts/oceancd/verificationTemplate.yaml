defaults:
  metrics[].baseline.maxRange: -1
  metrics[].baseline.minRange: -1
  metrics[].consecutiveErrorLimit: -1
  metrics[].count: -1
  metrics[].failureLimit: -1
  metrics[].providers[].cloudWatch.metricDataQueries[].metricStat.metricPeriod: -1
  metrics[].providers[].cloudWatch.metricDataQueries[].period: -1
  metrics[].providers[].web.timeoutSeconds: -1
spot_defaults:
  metrics[].failureLimit: 0
  metrics[].consecutiveErrorLimit: 4
  metrics[].providers[].web.method: GET
sensitive:
  - metrics[].providers[].web.webHeaders[].webHeaderValue
  - args[].value
  - metrics[].providers[].jenkins.jenkinsParameters.parameterValue
  - metrics[].providers[].web.url
  - metrics[].providers[].web.body
