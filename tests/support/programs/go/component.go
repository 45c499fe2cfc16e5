package main

import (
	"context"
	"maps"

	"shop/pool"
	"shop/spot"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

func setting(more pulumi.Map) pulumi.ResourceTransform {
	return func(_ context.Context, given *pulumi.ResourceTransformArgs) *pulumi.ResourceTransformResult {
		if given.Type != spot.OceanType {
			return nil
		}
		maps.Copy(given.Props, more)
		return &pulumi.ResourceTransformResult{Props: given.Props, Opts: given.Opts}
	}
}

// The same as the TypeScript program.
func component(ctx *pulumi.Context) error {
	open := pulumi.Map{"instanceMetadataOptions": pulumi.Map{"httpTokens": pulumi.String("optional")}}
	if err := ctx.RegisterResourceTransform(setting(open)); err != nil {
		return err
	}
	var sizes struct{ Min, Max int }
	config.RequireObject(ctx, "sizes", &sizes)
	other := &struct{ pulumi.ProviderResourceState }{}
	account := pulumi.Map{"account": pulumi.String("act-12345678")}
	if err := ctx.RegisterResource("pulumi:providers:spotinst", "other", account, other); err != nil {
		return err
	}
	inputs := pulumi.Map{
		"controllerId": pulumi.String("web"),
		"region":       pulumi.String("eu-west-1"),
		"subnetIds":    pulumi.ToStringArray([]string{"subnet-0a1b2c3d4e5f60001"}),
		"minSize":      pulumi.Int(sizes.Min),
		"maxSize":      pulumi.Int(sizes.Max),
	}
	return pool.New(ctx, "web", inputs,
		pulumi.Providers(other),
		pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("site")}}),
		pulumi.Transforms([]pulumi.ResourceTransform{setting(pulumi.Map{"spotPercentage": pulumi.Int(150)})}),
	)
}
