import * as pulumi from "@pulumi/pulumi";
import * as spotinst from "@pulumi/spotinst";

export class Pool extends pulumi.ComponentResource {
    constructor(name: string, inputs: pulumi.Inputs, options?: pulumi.ComponentResourceOptions) {
        super("acme:infra:Pool", name, {}, options);
        const ocean = new spotinst.aws.Ocean(`${name}-ocean`, inputs, { parent: this });
        const open = { oceanId: ocean.id, associatePublicIpAddress: true };
        new spotinst.aws.OceanLaunchSpec("group", open, { parent: ocean, aliases: [{ name: "old" }] });
    }
}
