import * as spot from "@pulumi/spotinst";

const cluster = new spot.aws.Ocean("cluster", {
    controllerId: "shop",
    region: "eu-west-1",
    imageId: "ami-0a1b2c3d4e5f60001",
    subnetIds: ["subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"],
    securityGroups: ["sg-0a1b2c3d4e5f60001"],
    iamInstanceProfile: "shop-nodes",
    userData: "#!/bin/bash\n/etc/eks/bootstrap.sh shop\n",
    instanceMetadataOptions: { httpTokens: "required" },
});

new spot.aws.OceanLaunchSpec("batch", {
    oceanId: cluster.id,
    instanceMetadataOptions: { httpTokens: "optional" },
    strategies: [{ spotPercentage: 150 }],
});

export const clusterId = cluster.id;
