// Package spot stands in for the Spot SDK and for a cloud's.
package spot

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

const OceanType = "spotinst:aws/ocean:Ocean"

type Resource struct{ pulumi.CustomResourceState }

func NewOcean(ctx *pulumi.Context, name string, inputs pulumi.Map, options ...pulumi.ResourceOption) *Resource {
	resource := &Resource{}
	must(ctx.RegisterResource(OceanType, name, inputs, resource, options...))
	return resource
}

func NewGroup(ctx *pulumi.Context, name string, inputs pulumi.Map, options ...pulumi.ResourceOption) {
	must(ctx.RegisterResource("spotinst:aws/oceanLaunchSpec:OceanLaunchSpec", name, inputs, &Resource{}, options...))
}

type Subnets struct {
	Ids   []string `pulumi:"ids"`
	Owner string   `pulumi:"owner"`
}

func GetSubnets(ctx *pulumi.Context) (result Subnets) {
	must(ctx.Invoke("aws:ec2/getSubnets:getSubnets", nil, &result))
	return result
}

func GetAmiOutput(ctx *pulumi.Context) pulumi.MapOutput {
	return ctx.InvokeOutput("aws:ec2/getAmi:getAmi", nil, pulumi.MapOutput{}, pulumi.InvokeOutputOptions{}).(pulumi.MapOutput)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
