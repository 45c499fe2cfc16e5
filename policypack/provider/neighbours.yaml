# The resources of other providers that rules read. `NeighbourType` in neighbours.py describes the keys.
# Where two tokens name an input differently, both names are listed.
aws-provider:
  tokens: ["pulumi:providers:aws"]
  inputs: {region: string}

aws-vpc:
  tokens: ["aws:ec2/vpc:Vpc"]
  terraform: [aws_vpc]
  inputs: {cidrBlock: string, region: string, tags: map}
aws-subnet:
  tokens: ["aws:ec2/subnet:Subnet"]
  terraform: [aws_subnet]
  inputs:
    {vpcId: string, availabilityZone: string, availabilityZoneId: string, cidrBlock: string,
     mapPublicIpOnLaunch: boolean, region: string, tags: map}
aws-security-group:
  tokens: ["aws:ec2/securityGroup:SecurityGroup"]
  terraform: [aws_security_group]
  inputs:
    name: string
    vpcId: string
    ingress: [{protocol: string, fromPort: integer, toPort: integer, cidrBlocks: [string], ipv6CidrBlocks: [string]}]
    egress: [{protocol: string, fromPort: integer, toPort: integer, cidrBlocks: [string], ipv6CidrBlocks: [string]}]
    region: string
    tags: map
aws-security-group-rule:
  tokens: ["aws:ec2/securityGroupRule:SecurityGroupRule"]
  terraform: [aws_security_group_rule]
  inputs:
    {securityGroupId: string, type: string, protocol: string, fromPort: integer, toPort: integer,
     cidrBlocks: [string], ipv6CidrBlocks: [string]}
aws-ingress-rule:
  tokens: ["aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule"]
  terraform: [aws_vpc_security_group_ingress_rule]
  inputs:
    {securityGroupId: string, ipProtocol: string, fromPort: integer, toPort: integer, cidrIpv4: string, cidrIpv6: string}
aws-egress-rule:
  tokens: ["aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule"]
  terraform: [aws_vpc_security_group_egress_rule]
  inputs:
    {securityGroupId: string, ipProtocol: string, fromPort: integer, toPort: integer, cidrIpv4: string, cidrIpv6: string}
aws-security-group-association:
  tokens: ["aws:vpc/securityGroupVpcAssociation:SecurityGroupVpcAssociation"]
  terraform: [aws_vpc_security_group_vpc_association]
  inputs: {securityGroupId: string, vpcId: string}
aws-image:
  tokens: ["aws:ec2/ami:Ami"]
  terraform: [aws_ami]
  inputs: {name: string, architecture: string, region: string, tags: map}
aws-image-copy:
  tokens: ["aws:ec2/amiCopy:AmiCopy"]
  terraform: [aws_ami_copy]
  inputs: {name: string}
aws-parameter:
  tokens: ["aws:ssm/parameter:Parameter"]
  terraform: [aws_ssm_parameter]
  inputs: {name: string}

aws-instance-profile:
  tokens: ["aws:iam/instanceProfile:InstanceProfile"]
  terraform: [aws_iam_instance_profile]
  arn: instance-profile
  named_by: [name]
  inputs: {name: string, role: string, tags: map}
aws-role:
  tokens: ["aws:iam/role:Role"]
  terraform: [aws_iam_role]
  arn: role
  named_by: [name]
  inputs:
    {name: string, assumeRolePolicy: string, managedPolicyArns: [string], inlinePolicies: [{policy: string}],
     permissionsBoundary: string, tags: map}
aws-policy:
  tokens: ["aws:iam/policy:Policy"]
  terraform: [aws_iam_policy]
  arn: policy
  named_by: [name]
  inputs: {name: string, policy: string}
aws-role-policy:
  tokens: ["aws:iam/rolePolicy:RolePolicy"]
  terraform: [aws_iam_role_policy]
  inputs: {role: string, policy: string}
aws-policy-attachment:
  tokens:
    - aws:iam/rolePolicyAttachment:RolePolicyAttachment
    - aws:iam/policyAttachment:PolicyAttachment
    - aws:iam/rolePolicyAttachmentsExclusive:RolePolicyAttachmentsExclusive
  terraform: [aws_iam_role_policy_attachment, aws_iam_policy_attachment, aws_iam_role_policy_attachments_exclusive]
  inputs: {role: string, roles: [string], roleName: string, policyArn: string, policyArns: [string]}

aws-target-group:
  tokens: ["aws:lb/targetGroup:TargetGroup", "aws:alb/targetGroup:TargetGroup"]
  terraform: [aws_lb_target_group, aws_alb_target_group]
  inputs: {name: string, targetType: string, protocol: string, port: integer, vpcId: string, region: string, tags: map}
aws-load-balancer:
  tokens: ["aws:lb/loadBalancer:LoadBalancer", "aws:alb/loadBalancer:LoadBalancer"]
  terraform: [aws_lb, aws_alb]
  inputs: {internal: boolean, subnets: [string], subnetMappings: [{subnetId: string}], tags: map}
aws-listener:
  tokens: ["aws:lb/listener:Listener", "aws:alb/listener:Listener"]
  terraform: [aws_lb_listener, aws_alb_listener]
  inputs:
    loadBalancerArn: string
    protocol: string
    defaultActions: [{targetGroupArn: string, forward: {targetGroups: [{arn: string}]}}]
aws-listener-rule:
  tokens: ["aws:lb/listenerRule:ListenerRule", "aws:alb/listenerRule:ListenerRule"]
  terraform: [aws_lb_listener_rule, aws_alb_listener_rule]
  inputs:
    listenerArn: string
    actions: [{targetGroupArn: string, forward: {targetGroups: [{arn: string}]}}]
aws-classic-load-balancer:
  tokens: ["aws:elb/loadBalancer:LoadBalancer"]
  terraform: [aws_elb]
  named_by: [name]
  inputs: {name: string, internal: boolean, subnets: [string], availabilityZones: [string], region: string, tags: map}

aws-key:
  tokens: ["aws:kms/key:Key"]
  terraform: [aws_kms_key]
  arn: key
  inputs:
    {customerMasterKeySpec: string, keyUsage: string, isEnabled: boolean, enableKeyRotation: boolean, policy: string,
     region: string, tags: map}
aws-key-alias:
  tokens: ["aws:kms/alias:Alias"]
  terraform: [aws_kms_alias]
  named_by: [name]
  inputs: {name: string, targetKeyId: string}
aws-key-policy:
  tokens: ["aws:kms/keyPolicy:KeyPolicy"]
  terraform: [aws_kms_key_policy]
  inputs: {keyId: string, policy: string}
aws-key-grant:
  tokens: ["aws:kms/grant:Grant"]
  terraform: [aws_kms_grant]
  inputs: {keyId: string, granteePrincipal: string}

aws-eks-cluster:
  tokens: ["aws:eks/cluster:Cluster"]
  terraform: [aws_eks_cluster]
  named_by: [name]
  inputs:
    {name: string, version: string, accessConfig: {authenticationMode: string},
     kubernetesNetworkConfig: {serviceIpv4Cidr: string}, region: string, tags: map}
aws-eks-access-entry:
  tokens: ["aws:eks/accessEntry:AccessEntry"]
  terraform: [aws_eks_access_entry]
  inputs: {clusterName: string, principalArn: string, type: string}
aws-eks-node-group:
  tokens: ["aws:eks/nodeGroup:NodeGroup"]
  terraform: [aws_eks_node_group]
  inputs: {clusterName: string, nodeRoleArn: string}
aws-ecs-cluster:
  tokens: ["aws:ecs/cluster:Cluster"]
  terraform: [aws_ecs_cluster]
  arn: cluster
  named_by: [name]
  inputs: {name: string, region: string, tags: map}

gke-cluster:
  tokens: ["gcp:container/cluster:Cluster"]
  terraform: [google_container_cluster]
  named_by: [name]
  inputs: {name: string, location: string, enableAutopilot: boolean, resourceLabels: map}
gcp-subnetwork:
  tokens: ["gcp:compute/subnetwork:Subnetwork"]
  terraform: [google_compute_subnetwork]
  named_by: [name]
  inputs: {name: string, region: string, privateIpGoogleAccess: boolean}

aks-cluster:
  tokens: ["azure:containerservice/kubernetesCluster:KubernetesCluster", "azure-native:containerservice:ManagedCluster"]
  terraform: [azurerm_kubernetes_cluster]
  named_by: [name, resourceName]
  inputs:
    name: string
    resourceName: string
    resourceGroupName: string
    location: string
    kubernetesVersion: string
    automaticUpgradeChannel: string
    automaticChannelUpgrade: string
    autoUpgradeProfile: {upgradeChannel: string}
    networkProfile: {networkPlugin: string, networkPluginMode: string, outboundType: string}
    defaultNodePool: {podSubnetId: string}
    agentPoolProfiles: [{podSubnetID: string}]
    tags: map
azure-virtual-network:
  tokens: ["azure:network/virtualNetwork:VirtualNetwork", "azure-native:network:VirtualNetwork"]
  terraform: [azurerm_virtual_network]
  named_by: [name, virtualNetworkName]
  inputs: {name: string, virtualNetworkName: string, resourceGroupName: string, location: string, tags: map}
azure-subnet:
  tokens: ["azure:network/subnet:Subnet", "azure-native:network:Subnet"]
  terraform: [azurerm_subnet]
  inputs: {virtualNetworkName: string, addressPrefix: string, addressPrefixes: [string]}

helm-release:
  tokens: ["kubernetes:helm.sh/v3:Release", "kubernetes:helm.sh/v4:Chart"]
  inputs: {chart: string, values: {spotinst: {clusterIdentifier: string}}}
kubernetes-config-map:
  tokens: ["kubernetes:core/v1:ConfigMap", "kubernetes:core/v1:ConfigMapPatch"]
  terraform: [kubernetes_config_map, kubernetes_config_map_v1, kubernetes_config_map_v1_data]
  inputs: {metadata: {name: string}, data: map}
