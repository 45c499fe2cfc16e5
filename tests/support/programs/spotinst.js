// Stands in for @pulumi/spotinst.
const pulumi = require("@pulumi/pulumi");

class Ocean extends pulumi.CustomResource {
  constructor(name, inputs, options) {
    super("spotinst:aws/ocean:Ocean", name, { ...inputs }, options);
  }
}

class OceanLaunchSpec extends pulumi.CustomResource {
  constructor(name, inputs, options) {
    super("spotinst:aws/oceanLaunchSpec:OceanLaunchSpec", name, { ...inputs }, options);
  }
}

class Provider extends pulumi.ProviderResource {
  constructor(name, inputs, options) {
    super("spotinst", name, inputs, options);
  }
}

exports.aws = { Ocean, OceanLaunchSpec };
exports.Provider = Provider;
