// One program for all the tests, since a build takes seconds. The config value `case` says what it does.
package main

import (
	"encoding/base64"
	"fmt"
	"strings"

	"shop/spot"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

func main() { pulumi.Run(build) }

func build(ctx *pulumi.Context) error {
	settings := config.New(ctx, "")
	inputs := pulumi.Map{"region": pulumi.String("eu-west-1"), "spotPercentage": pulumi.Int(150)}
	addGroup := func(name string) string {
		spot.NewGroup(ctx, "late", pulumi.Map{"oceanId": pulumi.String(name)})
		return name
	}
	switch settings.Get("case") {
	case "":
		return component(ctx)
	case "unknowns":
		network, err := pulumi.NewStackReference(ctx, "acme/network/prod", nil)
		if err != nil {
			return err
		}
		inputs["subnetIds"] = network.GetOutput(pulumi.String("subnetIds"))
		inputs["imageId"] = spot.GetAmiOutput(ctx).MapIndex(pulumi.String("id"))
		inputs["maxSize"] = settings.RequireSecretInt("size")
		inputs["keyName"] = pulumi.String(settings.Require("phrase"))
		inputs["userData"] = settings.RequireSecret("script").ApplyT(func(script string) (string, error) {
			decoded, err := base64.StdEncoding.DecodeString(script)
			return string(decoded), err
		})
	case "plain invoke":
		subnets := spot.GetSubnets(ctx)
		inputs["subnetIds"] = pulumi.ToStringArray(subnets.Ids)
		inputs["iamInstanceProfile"] = pulumi.String(fmt.Sprintf("arn:aws:iam::%s:instance-profile/a", subnets.Owner))
		inputs["minSize"], inputs["maxSize"] = pulumi.Int(1), pulumi.Int(len(subnets.Ids))
	case "plain secret":
		if settings.Require("tier") == "gold" {
			addGroup("o-12345678")
		}
	case "secret field":
		var plan struct{ Tier string }
		if settings.RequireObject("plan", &plan); plan.Tier == "silver" {
			addGroup("o-12345678")
		}
	case "secret object":
		var login struct{ User, Password, Tier string }
		settings.RequireSecretObject("login", &login)
		inputs["keyName"] = pulumi.ToSecret(pulumi.String(login.Password))
		if login.User == "root" || login.Tier == "gold" {
			addGroup("o-12345678")
		}
	case "helpers":
		id := spot.NewOcean(ctx, "first", inputs).ID().ToStringOutput()
		id.ApplyT(func(id string) string { return twice(id, strings.ToUpper) })
		id.ApplyT(func(id string) string { return twice(id, func(text string) string { return text + "!" }) })
		id.ApplyT(func(id string) string { return twice(id, addGroup) })
		later(id, addGroup)
	case "known callback":
		pulumi.String("o-12345678").ToStringOutput().ApplyT(addGroup)
	case "panic":
		panic("cannot use " + settings.Require("password")[1:])
	}
	id := spot.NewOcean(ctx, "main", inputs).ID().ToStringOutput()
	ctx.Export("label", id.ApplyT(func(id string) string { return strings.ToUpper(id) }))
	if settings.GetBool("canary") {
		id.ApplyT(func(id string) string { return addGroup(id) })
	}
	return nil
}

func twice(text string, change func(string) string) string { return change(change(text)) }

func later(id pulumi.StringOutput, then func(string) string) {
	id.ApplyT(func(id string) string { return twice(id, then) })
	id.ApplyT(func(id string) string { return then(id) })
}
