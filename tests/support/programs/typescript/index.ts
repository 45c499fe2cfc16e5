import * as pulumi from "@pulumi/pulumi";
import * as spotinst from "@pulumi/spotinst";
import { Pool } from "./lib/pool";

const setting = (more: pulumi.Inputs) => ({ type, props, opts }: any) =>
    type === "spotinst:aws/ocean:Ocean" ? { props: { ...props, ...more }, opts } : undefined;

pulumi.runtime.registerResourceTransform(setting({ instanceMetadataOptions: { httpTokens: "optional" } }));

const sizes = new pulumi.Config().requireObject<{ min: number; max: number }>("sizes");
const inputs = { region: "eu-west-1", subnetIds: ["subnet-0a1b2c3d4e5f60001"], minSize: sizes.min, maxSize: sizes.max };
new Pool("web", inputs, {
    providers: [new spotinst.Provider("other", { account: "act-12345678" })],
    aliases: [{ name: "site" }],
    transformations: [setting({ controllerId: "web" })],
    transforms: [setting({ spotPercentage: 150 })],
});
