resource: {name: example.com/dongle, resourceMapping: {c5.large: "2", "*": "0"}}
boundaries:
  - input: name
    valid:
      - example.com/name
      - spot.io/myGpu
      - example.com/a_b.c-d
      - example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    invalid:
      - Example.com/dongle
      - example.com/my dongle
      - example.com/
      - example.com/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    advised: [dongle, null]
    source: openapi:api/services/ocean/commons/schemas/extendedResourceDefinition-erd.yaml
  - input: name
    invalid: [kubernetes.io/dongle, node.kubernetes.io/dongle, requests.example.com/dongle]
    source: kubernetes/kubernetes:pkg/apis/core/v1/helper/helpers.go
  - input: resourceMapping
    valid: [{"*": "1"}, {c3.large: 2Ki, c3.xlarge: 4Ki}, {"*": 2k}]
    invalid: [{}, {m5.*: "1"}, {m5: "1"}, {"*": 2KB}, {"*": "-1"}]
    advised: [{"*": 500m}]
    source: openapi:api/services/ocean/commons/schemas/extendedResourceDefinition-erd.yaml
