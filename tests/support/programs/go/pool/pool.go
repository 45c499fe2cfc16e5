package pool

import (
	"shop/spot"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func New(ctx *pulumi.Context, name string, inputs pulumi.Map, options ...pulumi.ResourceOption) error {
	pool := &struct{ pulumi.ResourceState }{}
	if err := ctx.RegisterComponentResource("acme:infra:Pool", name, pool, options...); err != nil {
		return err
	}
	ocean := spot.NewOcean(ctx, name+"-ocean", inputs, pulumi.Parent(pool))
	open := pulumi.Map{"oceanId": ocean.ID(), "associatePublicIpAddress": pulumi.Bool(true)}
	spot.NewGroup(ctx, "group", open, pulumi.Parent(ocean), pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("old")}}))
	return nil
}
