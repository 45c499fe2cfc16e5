examples:
  - type: aws/managedInstance
    beside: &stack1
      - {type: "aws:ec2/subnet:Subnet", name: public, inputs: {mapPublicIpOnLaunch: true}}
    fails: {subnetIds: [public]}
    path: subnetIds
  - type: aws/elastigroup
    beside: *stack1
    fails: {availabilityZones: ["us-east-1a:public"]}
    path: availabilityZones
    passes: {}
