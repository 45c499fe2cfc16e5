rows:
  - source: spec
    each:
      - {check: enum, path: protocol, values: [web, email, email-json, aws-sns, http, https], refused: [webhook, slack, sns]}
      - check: enum
        path: eventType
        values:
          [AWS_EC2_CANT_SPIN_OD, AWS_EC2_INSTANCE_LAUNCH, AWS_EC2_INSTANCE_READY_SIGNAL_TIMEOUT, AWS_EC2_INSTANCE_TERMINATE,
           AWS_EC2_INSTANCE_TERMINATED, AWS_EC2_INSTANCE_UNHEALTHY_IN_ELB, AWS_EC2_MANAGED_INSTANCE_DELETING,
           AWS_EC2_MANAGED_INSTANCE_PAUSING, AWS_EC2_MANAGED_INSTANCE_RECYCLING, AWS_EC2_MANAGED_INSTANCE_RESUMING,
           AWS_EMR_PROVISION_TIMEOUT, AZURE_VM_TERMINATE, AZURE_VM_TERMINATED, CANT_SCALE_UP_GROUP_MAX_CAPACITY, CLUSTER_ROLL_FAILED,
           CLUSTER_ROLL_FINISHED, GROUP_BEANSTALK_INIT_READY, GROUP_ROLL_FAILED, GROUP_ROLL_FINISHED, GROUP_UPDATED,
           OCEAN_CANT_SCALE_UP_MAX_RESOURCES, OCEAN_K8S_NODE_REMOVED, OCEAN_LAUNCH_SPEC_CANT_SCALE_UP_MAX_INSTANCES,
           SIGNAL_TIMEOUT_SHUTDOWN_SCRIPT]
      - path: endpoint
        note: Or change {input:protocol} to match it.
        each:
          - {check: format, format: url, when: {protocol: [web, http, https]}}
          - {check: format, format: email, when: {protocol: [email, email-json]}}
          - check: matches
            when: {protocol: aws-sns}
            pattern: 'arn:[^:]+:sns:.+'
            expect: the ARN of an SNS topic
            samples: {good: "arn:aws:sns:us-east-1:123456789012:spot", bad: "arn:aws:sqs:us-east-1:123456789012:spot"}
