package main

import (
	"github.com/pulumi/pulumi-spotinst/sdk/v3/go/spotinst/aws"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		cluster, err := aws.NewOcean(ctx, "cluster", &aws.OceanArgs{
			ControllerId:            pulumi.String("shop"),
			Region:                  pulumi.String("eu-west-1"),
			ImageId:                 pulumi.String("ami-0a1b2c3d4e5f60001"),
			SubnetIds:               pulumi.ToStringArray([]string{"subnet-0a1b2c3d4e5f60001", "subnet-0a1b2c3d4e5f60002"}),
			SecurityGroups:          pulumi.ToStringArray([]string{"sg-0a1b2c3d4e5f60001"}),
			IamInstanceProfile:      pulumi.String("shop-nodes"),
			UserData:                pulumi.String("#!/bin/bash\n/etc/eks/bootstrap.sh shop\n"),
			InstanceMetadataOptions: &aws.OceanInstanceMetadataOptionsArgs{HttpTokens: pulumi.String("required")},
		})
		if err != nil {
			return err
		}
		ctx.Export("clusterId", cluster.ID())

		_, err = aws.NewOceanLaunchSpec(ctx, "batch", &aws.OceanLaunchSpecArgs{
			OceanId:                 cluster.ID(),
			InstanceMetadataOptions: &aws.OceanLaunchSpecInstanceMetadataOptionsArgs{HttpTokens: pulumi.String("optional")},
			Strategies:              aws.OceanLaunchSpecStrategyArray{&aws.OceanLaunchSpecStrategyArgs{SpotPercentage: pulumi.Int(150)}},
		})
		return err
	})
}
