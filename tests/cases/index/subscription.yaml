resource: {resourceId: sig-1234abcd, eventType: GROUP_ROLL_FAILED, protocol: web, endpoint: "https://example.com/hook"}
boundaries:
  - input: eventType
    valid:
      [AWS_EC2_INSTANCE_TERMINATE, AWS_EC2_INSTANCE_TERMINATED, AWS_EC2_INSTANCE_LAUNCH, AWS_EC2_INSTANCE_READY_SIGNAL_TIMEOUT,
       SIGNAL_TIMEOUT_SHUTDOWN_SCRIPT, AWS_EC2_CANT_SPIN_OD, AWS_EC2_INSTANCE_UNHEALTHY_IN_ELB, GROUP_ROLL_FAILED,
       GROUP_ROLL_FINISHED, CANT_SCALE_UP_GROUP_MAX_CAPACITY, GROUP_UPDATED, AWS_EMR_PROVISION_TIMEOUT,
       GROUP_BEANSTALK_INIT_READY, AZURE_VM_TERMINATED, AZURE_VM_TERMINATE, AWS_EC2_MANAGED_INSTANCE_PAUSING,
       AWS_EC2_MANAGED_INSTANCE_RESUMING, AWS_EC2_MANAGED_INSTANCE_RECYCLING, AWS_EC2_MANAGED_INSTANCE_DELETING,
       CLUSTER_ROLL_FINISHED, CLUSTER_ROLL_FAILED, OCEAN_CANT_SCALE_UP_MAX_RESOURCES,
       OCEAN_LAUNCH_SPEC_CANT_SCALE_UP_MAX_INSTANCES, OCEAN_K8S_NODE_REMOVED, group_updated]
    invalid: [GROUP_ROL_FAILED]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: protocol
    valid: [web, http, https]
    invalid: [webhook, slack, sns, emial]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: web}
    valid: ["https://example.com"]
    invalid: [ops@example.com]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: http}
    valid: ["https://example.com"]
    invalid: [ops@example.com]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: https}
    valid: ["https://example.com"]
    invalid: [ops@example.com]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: email}
    valid: [ops@example.com]
    invalid: ["https://example.com"]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: email-json}
    valid: [ops@example.com]
    invalid: ["https://example.com"]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
  - input: endpoint
    with: {protocol: aws-sns}
    valid: ["arn:aws:sns:us-east-1:123456789012:spot", "arn:aws-us-gov:sns:us-gov-west-1:123456789012:spot"]
    invalid: [spot, "arn:aws:sqs:us-east-1:123456789012:spot"]
    source: openapi:api/services/notificationSubscription/schemas/subscriptionRequestSchema-oceanEvents.yaml
